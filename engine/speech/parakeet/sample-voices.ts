import { splitIntoRuns } from '#core/transcript/runs.ts';
import { endsSentence } from '#core/transcript/sentences.ts';
import { lengthOf, ticks } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';
import type { Tape } from '../signal/tape.ts';
import { centreOf } from '../speakers/vectors.ts';
import type { TapeWord } from '../words/tape-word.ts';
import { encodeLower } from './encode.ts';
import type { LowerParakeet } from './model.ts';

const LONGEST_PHRASE = ticks(3000);
const SHORTEST_PHRASE = ticks(100);
const PHRASE_PAUSE = ticks(300);

/** A window that Parakeet has already encoded. */
export interface HeardWindow {
  span: Span;
  voice: Float32Array[];
}

export interface TapeVoice extends Span {
  vector: Float32Array;
}

function phrasesOf(words: readonly TapeWord[]): Span[] {
  const runs = splitIntoRuns(
    words,
    (previous, word, [first]) =>
      endsSentence(previous, word) ||
      word.start - previous.end >= PHRASE_PAUSE ||
      word.end - first.start > LONGEST_PHRASE,
  );
  return runs.map((run) => {
    const { start } = run[0];
    return { start, end: Math.min(run.at(-1)?.end ?? start, start + LONGEST_PHRASE) };
  });
}

/** How each phrase sounds when it is heard alone. `words` are in order. */
export async function sampleVoices(
  model: LowerParakeet,
  tape: Tape,
  words: readonly TapeWord[],
  // oxlint-disable-next-line no-unused-vars -- Phrases are heard alone, whoever wrote the words.
  heard: readonly HeardWindow[],
): Promise<TapeVoice[]> {
  const samples: TapeVoice[] = [];
  for (const phrase of phrasesOf(words).filter((span) => lengthOf(span) >= SHORTEST_PHRASE)) {
    const { voice } = await encodeLower(model, tape.samplesOf(phrase));
    const { vector } = centreOf(voice.map((frame) => ({ vector: frame, weight: 1 })));
    samples.push({ ...phrase, vector });
  }
  return samples;
}
