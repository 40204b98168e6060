// A version notes a hash of each sentence of its source, and so can tell which have changed since.
import type { SourcePassage, TimeSpan, Transcript, Word } from '../transcript/model.ts';
import { countWhile, splitIntoRuns } from '../transcript/runs.ts';
import { endsSentence } from '../transcript/sentences.ts';
import { joinWords } from '../transcript/text.ts';

/** Text with no punctuation is still told apart this finely. */
const MOST_WORDS = 40;

export const middleOf = ({ startMs, endMs }: TimeSpan): number => (startMs + endMs) / 2;

/** FNV-1a. */
function hashOf(words: readonly Word[]): number {
  let hash = 0x811c9dc5;
  for (const character of joinWords(words))
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return hash;
}

/** The words that are said from one moment up to another. */
export function wordsBetween(words: readonly Word[], fromMs: number, untilMs = Infinity): Word[] {
  const countBefore = (ms: number): number => countWhile(words, (word) => middleOf(word) < ms);
  return words.slice(countBefore(fromMs), countBefore(untilMs));
}

function hashed(words: readonly Word[], starts: readonly number[]): SourcePassage[] {
  return starts.map((startMs, index) => ({
    startMs,
    hash: hashOf(wordsBetween(words, startMs, starts[index + 1])),
  }));
}

export function passagesOfSource({ words }: Transcript): SourcePassage[] {
  const sentences = splitIntoRuns(
    words,
    (previous, word, { length }) => endsSentence(previous, word) || length >= MOST_WORDS,
  );
  return hashed(words, [0, ...sentences.slice(1).map(([first]) => first.startMs)]);
}

/** The same passages, as the source has them now. */
export function passagesNow(noted: readonly SourcePassage[], source: Transcript): SourcePassage[] {
  return hashed(
    source.words,
    noted.map(({ startMs }) => startMs),
  );
}

/** The indices of the passages that some of a version's words stand for. */
export function passagesUnder(noted: readonly SourcePassage[], words: readonly Word[]): number[] {
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last) return [];
  const from = Math.max(0, countWhile(noted, ({ startMs }) => startMs <= first.startMs) - 1);
  const to = Math.max(
    from + 1,
    countWhile(noted, ({ startMs }) => startMs < last.endMs),
  );
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}

export function hasSourceChanged(
  noted: readonly SourcePassage[],
  now: readonly SourcePassage[],
  words: readonly Word[],
): boolean {
  return passagesUnder(noted, words).some((index) => noted[index]?.hash !== now[index]?.hash);
}

/** Notes that these words of a version have been checked against the source as it is now. */
export function markUpToDate(
  version: Transcript,
  now: readonly SourcePassage[],
  words: readonly Word[],
): Transcript {
  const { source: noted = [] } = version;
  const checked = new Set(passagesUnder(noted, words));
  return {
    ...version,
    source: noted.map((passage, index) => (checked.has(index) && now[index]) || passage),
  };
}
