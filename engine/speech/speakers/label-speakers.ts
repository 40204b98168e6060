import type { HeardWord } from '#core/transcript/model.ts';
import { splitIntoRuns } from '#core/transcript/runs.ts';
import { sum } from '../numbers.ts';
import { findVoices } from './cluster.ts';
import { assignTurns, isBreak } from './turns.ts';
import { centreOf, difference, spreadPick } from './vectors.ts';
import type { Weighted } from './vectors.ts';
import { VoiceSpace } from './voice-space.ts';
import { samplesIn, weigh } from './voices.ts';
import type { Overlap, VoiceSample, Voices } from './voices.ts';

/** Long enough to say something about a voice, and short enough to hold only one. */
const PHRASE_MS = 2500;
const SHORTEST_PHRASE_SECONDS = 0.6;
/** Voices are found among this many phrases at most. Every word is then compared with them. */
const MAX_PHRASES = 800;

/** A word, and the samples that it overlaps, each for so many seconds. */
interface SampledWord extends HeardWord {
  overlaps: Overlap[];
}

function secondsOf(words: readonly SampledWord[]): number {
  return sum(words.flatMap(({ overlaps }) => overlaps.map(({ seconds }) => seconds)));
}

function soundOf(words: readonly SampledWord[]): Weighted {
  return centreOf(words.flatMap(({ overlaps }) => overlaps).map(weigh));
}

function phrasesOf(words: readonly SampledWord[]): Weighted[] {
  const runs = splitIntoRuns(
    words,
    (previous, word, [first]) => isBreak(previous, word) || word.endMs - first.startMs > PHRASE_MS,
  );
  const telling = runs.filter((run) => secondsOf(run) >= SHORTEST_PHRASE_SECONDS);
  return spreadPick(telling, MAX_PHRASES).map(soundOf);
}

/** Each word's speaker, as a number. */
function tellApart(
  words: readonly HeardWord[],
  samples: readonly VoiceSample[],
  count: 'auto' | number,
): number[] {
  const sampled = words.map((word) => ({ ...word, overlaps: samplesIn(samples, word) }));
  const phrases = phrasesOf(sampled);
  if (count === 1 || phrases.length < 2 || samples.length < 2) return words.map(() => 0);

  const space = new VoiceSpace(samples);
  const origin = centreOf(phrases).vector;
  const points = phrases.map(({ vector, weight }) => ({
    vector: space.place(difference(vector, origin)),
    weight,
  }));
  const voices = findVoices(points, count).map((voice) => space.nearnessTo(voice));

  const evidence = sampled.map((word) => {
    const { vector, weight } = soundOf([word]);
    const centred = difference(vector, origin);
    return voices.map((nearnessOf) => weight * nearnessOf(centred));
  });
  return assignTurns(words, evidence);
}

/**
 * Gives every word a speaker, and changes nothing else: `s1` speaks first. The words are in
 * reading order, and may have been edited and retimed since the voices were sampled.
 */
export function labelSpeakers<Spoken extends HeardWord>(
  words: readonly Spoken[],
  voices: Voices,
  count: 'auto' | number,
): (Spoken & { speaker: string })[] {
  const speakers = tellApart(words, voices.samples, count);
  const inOrder = [...new Set(speakers)];
  return words.map((word, index) => ({
    ...word,
    speaker: `s${inOrder.indexOf(speakers[index] ?? 0) + 1}`,
  }));
}
