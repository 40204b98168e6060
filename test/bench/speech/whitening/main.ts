/**
 * Makes engine/speech/parakeet/whitening.json from the corpus, with a Parakeet that is already built:
 * `npx tsx test/bench/speech/whitening/main.ts`. Stored voices can't be compared with those of a new
 * whitening, so give PARAKEET_SPACE a new name with it.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultModelCache } from '#bin/model-cache.ts';
import { findBuiltModel } from '#engine/speech/models/ensure-model.ts';
import { mean, range } from '#engine/speech/numbers.ts';
import { encodeLower } from '#engine/speech/parakeet/encode.ts';
import { voiceIn } from '#engine/speech/parakeet/heard-window.ts';
import { loadLowerParakeet } from '#engine/speech/parakeet/model.ts';
import { TICK_SAMPLES, lengthOf, spansBetween, ticks } from '#engine/speech/signal/levels.ts';
import { bestCut } from '#engine/speech/signal/pauses.ts';
import { Tape } from '#engine/speech/signal/tape.ts';
import { corpusFolder } from '#test/support/needs.ts';
import { soundOf } from '#test/support/speech-sounds.ts';
import { tuningVoices } from '../readers.ts';
import { inRoom, overTelephone } from './channels.ts';
import { fitWhitening, type Take } from './fit.ts';

const TARGET = new URL('../../../../engine/speech/parakeet/whitening.json', import.meta.url);
const CREDIT =
  'Statistics of speech from LibriSpeech (Vassil Panayotov and others, CC BY 4.0), FLEURS ' +
  '(Google, CC BY 4.0) and LibriVox (public domain), as heard by Parakeet TDT 0.6B v3 (NVIDIA, CC BY 4.0).';
const CHANNELS = [(sound: Float32Array) => sound, overTelephone, inRoom];
const [SHORTEST_PHRASE, LONGEST_PHRASE, SAMPLE] = [1200, 3000, 500].map(ticks);

/** Cut at pauses, so that no recogniser's words come into it. */
function phrasesOn(tape: Tape) {
  const edges = [0];
  for (let start = 0; tape.length - start > LONGEST_PHRASE; edges.push(start)) {
    const allowed = { start: start + SHORTEST_PHRASE, end: start + LONGEST_PHRASE };
    start = bestCut(tape.cutCosts, allowed);
  }
  return spansBetween([...edges, tape.length]).filter(
    (span) => lengthOf(span) >= SAMPLE && mean(tape.activity.subarray(span.start, span.end)) > 0.3,
  );
}

async function takeOf(tape: Tape, sound: Float32Array): Promise<Take> {
  const take: Take = [];
  for (const span of phrasesOn(tape)) {
    const own = sound.subarray(span.start * TICK_SAMPLES, span.end * TICK_SAMPLES);
    const { voice } = await encodeLower(model, own);
    const edges = range(Math.round(lengthOf(span) / SAMPLE)).map((i) => span.start + i * SAMPLE);
    const parts = spansBetween([...edges, span.end]);
    take.push(parts.map((part) => voiceIn({ span, voice }, part, tape.activity)));
  }
  return take;
}

const built = await findBuiltModel({ name: 'parakeet', cacheDir: defaultModelCache() });
if (!built) throw new Error('Parakeet is not built. Transcribe any file with it first.');
const model = await loadLowerParakeet(built.folder);

const voices: Take[][] = [];
let seed = 0;
for (const clips of tuningVoices(join(corpusFolder(), 'speech'))) {
  const takes = CHANNELS.map((): Take => []);
  for (const clip of clips) {
    const tape = new Tape(await soundOf(clip));
    const sound = tape.samplesOf({ start: 0, end: tape.length });
    for (const [index, channel] of CHANNELS.entries()) {
      takes[index].push(...(await takeOf(tape, channel(sound, ++seed))));
    }
  }
  voices.push(takes);
  console.log(`Heard ${voices.length} voices`);
}
writeFileSync(TARGET, `${JSON.stringify({ credit: CREDIT, ...(await fitWhitening(voices)) })}\n`);
