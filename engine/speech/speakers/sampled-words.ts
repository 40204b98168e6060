import type { HeardWord } from '#core/transcript/model.ts';
import { splitIntoRuns } from '#core/transcript/runs.ts';
import type { Run } from '#core/transcript/runs.ts';
import { sum } from '../numbers.ts';
import { isBreak } from './turns.ts';
import { centreOf } from './vectors.ts';
import type { Weighted } from './vectors.ts';
import { weigh } from './voices.ts';
import type { Overlap } from './voices.ts';

/** Long enough to say something about a voice, and short enough to hold only one. */
const PHRASE_MS = 2500;
const SHORTEST_PHRASE_SECONDS = 0.6;

/** A word, and the samples that it overlaps, each for so many seconds. */
export interface SampledWord extends HeardWord {
  overlaps: Overlap[];
}

/** Gives a sound's evidence for each voice, in the units of `assignTurns`. */
export type Judge = (sound: Weighted) => number[];

function secondsOf(words: readonly SampledWord[]): number {
  return sum(words.flatMap(({ overlaps }) => overlaps.map(({ seconds }) => seconds)));
}

/** Its weight is its length in seconds. */
export function soundOf(words: readonly SampledWord[]): Weighted {
  return centreOf(words.flatMap(({ overlaps }) => overlaps).map(weigh));
}

/** The phrases that are long enough to find voices among. */
export function tellingPhrases(words: readonly SampledWord[]): Run<SampledWord>[] {
  const runs = splitIntoRuns(
    words,
    (previous, word, [first]) => isBreak(previous, word) || word.endMs - first.startMs > PHRASE_MS,
  );
  return runs.filter((run) => secondsOf(run) >= SHORTEST_PHRASE_SECONDS);
}
