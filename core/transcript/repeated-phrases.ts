/** A recogniser that loses its place says one phrase over and over, or goes back and says it again. */
import type { HeardWord, TimeSpan } from './model.ts';
import { splitIntoRuns } from './runs.ts';
import { foldWord } from './text.ts';

const MAX_PHRASE_WORDS = 50;
const MIN_REPEATS = 3;
/** A number that is written twice and said once is a costly mistake, and hard to see. */
const MIN_NUMBER_REPEATS = 2;
/** People do say "no, no, no". */
const MIN_REPEATED_WORDS = 6;

/** Copies of a phrase that is at least this long may have a few other words between them. */
const MIN_SENTENCE_WORDS = 5;
const MAX_WORDS_BETWEEN = 8;
/** People seldom say this many words the same way even twice. */
const MIN_WORDS_FOR_TWICE = 8;

/** What is said again after a pause of this length is a refrain, or a second take. */
const FRESH_START_MS = 30_000;

interface Copy {
  from: number;
  length: number;
}

/** A number takes about a word to say for each digit. */
function spokenCount(words: readonly string[], { from, length }: Copy): number {
  return words
    .slice(from, from + length)
    .reduce((count, word) => count + (word.match(/\d/g)?.length ?? 1), 0);
}

/** How many words from here on come again `period` words later. */
function matchLength(words: readonly string[], from: number, period: number): number {
  let end = from + period;
  while (end < words.length && words[end] === words[end - period]) end++;
  return end - from - period;
}

/** How many words the loop that starts here takes up, or 0 if none does. */
function loopLengthAt(words: readonly string[], from: number): number {
  for (let period = 1; period <= MAX_PHRASE_WORDS; period++) {
    const length = period + matchLength(words, from, period);
    const isNumber = period === 1 && /^\d+$/.test(words[from] ?? '');
    if (length < period * (isNumber ? MIN_NUMBER_REPEATS : MIN_REPEATS)) continue;
    if (spokenCount(words, { from, length }) >= MIN_REPEATED_WORDS) return length;
  }
  return 0;
}

function nextCopy(words: readonly string[], from: number): Copy | undefined {
  for (let period = 1; period <= MAX_PHRASE_WORDS; period++) {
    const length = Math.min(matchLength(words, from, period), period);
    if (length === 0 || period - length > MAX_WORDS_BETWEEN) continue;
    const copy = { from: from + period, length };
    if (spokenCount(words, copy) >= MIN_SENTENCE_WORDS) return copy;
  }
  return undefined;
}

/** How many words it is from here to the end of the last copy of a sentence, or 0. */
function recurrenceLengthAt(words: readonly string[], from: number): number {
  const copies: Copy[] = [];
  for (let copy = nextCopy(words, from); copy; copy = nextCopy(words, copy.from)) copies.push(copy);
  const last = copies.at(-1);
  if (!last) return 0;
  const isSuspect =
    copies.length + 1 >= MIN_REPEATS || spokenCount(words, last) >= MIN_WORDS_FOR_TWICE;
  return isSuspect ? last.from + last.length - from : 0;
}

function repeatsIn(words: readonly HeardWord[]): TimeSpan[] {
  const folded = words.map((word) => foldWord(word.text));
  const spans: TimeSpan[] = [];
  let from = 0;
  while (from < words.length) {
    const length = loopLengthAt(folded, from) || recurrenceLengthAt(folded, from);
    const first = words[from];
    const last = words[from + length - 1];
    if (length > 0 && first && last) spans.push({ startMs: first.startMs, endMs: last.endMs });
    from += Math.max(length, 1);
  }
  return spans;
}

export function repeatedPhrases(words: readonly HeardWord[]): TimeSpan[] {
  return splitIntoRuns(
    words,
    (previous, word) => word.startMs - previous.endMs >= FRESH_START_MS,
  ).flatMap(repeatsIn);
}
