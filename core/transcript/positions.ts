// Cues name words by id, and edits work by position. These go from one to the other.
import type { Cue, Word, WordId } from './model.ts';
import { countWhile } from './runs.ts';

/** Positions in a list, up to but not including `to`. */
export interface Range {
  from: number;
  to: number;
}

/** A list of words never changes, so its index is made once. For 100,000 it takes a millisecond. */
const indexes = new WeakMap<readonly Word[], Int32Array>();

function indexOf(words: readonly Word[]): Int32Array {
  const known = indexes.get(words);
  if (known) return known;

  // Plain loops, since this runs at each keystroke.
  let highestId = -1;
  for (const { id } of words) if (id > highestId) highestId = id;
  const index = new Int32Array(highestId + 1).fill(-1);
  let position = 0;
  for (const { id } of words) index[id] = position++;
  indexes.set(words, index);
  return index;
}

/** -1 if no word has this id. */
export function positionOf(words: readonly Word[], id: WordId): number {
  return indexOf(words)[id] ?? -1;
}

/** Gives a function that counts out ids which none of these words has. */
export function freshIds(words: readonly Word[]): () => WordId {
  let next = indexOf(words).length;
  return () => next++;
}

type Covering = Pick<Cue, 'firstWord' | 'lastWord'>;

export function rangeOf(words: readonly Word[], { firstWord, lastWord }: Covering): Range {
  return { from: positionOf(words, firstWord), to: positionOf(words, lastWord) + 1 };
}

export function wordsOf(words: readonly Word[], cue: Covering): Word[] {
  const { from, to } = rangeOf(words, cue);
  return words.slice(from, to);
}

/** The index of the cue that holds the word at a position. Past the last word, the count of cues. */
export function cueIndexOf(words: readonly Word[], cues: readonly Cue[], position: number): number {
  return countWhile(cues, (cue) => positionOf(words, cue.lastWord) < position);
}
