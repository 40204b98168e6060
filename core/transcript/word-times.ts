import type { TimeSpan } from './model.ts';
import { indicesInOrder } from './rising.ts';
import { lastOf, splitIntoRuns } from './runs.ts';
import type { WrittenWord } from './text.ts';

/** How long a word with no length of its own is taken to last, where there is room. */
export const TYPICAL_WORD_MS = 300;

/** Shares a span of time among words, by their length. */
export function spreadOver<W extends WrittenWord>(
  words: readonly W[],
  { startMs, endMs }: TimeSpan,
): (W & TimeSpan)[] {
  const weightOf = (word: W): number => word.text.length + 1;
  const total = words.reduce((sum, word) => sum + weightOf(word), 0);
  const timeAt = (weight: number): number =>
    Math.round(startMs + ((endMs - startMs) * weight) / total);

  let passed = 0;
  return words.map((word) => {
    const from = passed;
    passed += weightOf(word);
    // Here V8 would give each result of a spread its own hidden class, which costs far more.
    return Object.assign({}, word, { startMs: timeAt(from), endMs: timeAt(passed) });
  });
}

/**
 * Gives the same words, in order, with times that can be trusted: whole, positive in length, not
 * overlapping and inside the media. Sound times stay as they are. It takes a millisecond a word.
 */
export function repairWordTimes<W extends WrittenWord & TimeSpan>(
  words: readonly W[],
  durationMs: number,
): W[] {
  const inOrder = indicesInOrder(words.map((word) => word.startMs));
  const inside = (ms: number): number => Math.min(Math.round(ms), durationMs);

  // A word whose start can't be believed shares the time of the last word whose start can.
  const groups = splitIntoRuns([...words.entries()], (_, [index]) => inOrder.has(index));
  const starts = groups.map(([[index, word]]) => (inOrder.has(index) ? inside(word.startMs) : 0));

  const spread = groups.flatMap((group, index) => {
    const startMs = starts[index] ?? 0;
    const limitMs = starts[index + 1] ?? durationMs;
    const members = group.map(([, word]) => word);
    const statedEndMs = inside(lastOf(group)[1].endMs);
    const isSound = statedEndMs > startMs && (members.length === 1 || statedEndMs <= limitMs);
    const endMs = isSound ? statedEndMs : startMs + members.length * TYPICAL_WORD_MS;
    return spreadOver(members, { startMs, endMs: Math.min(endMs, limitMs) });
  });
  return giveEachALength(spread, durationMs);
}

function giveEachALength<W extends TimeSpan>(words: W[], durationMs: number): W[] {
  let earliestMs = 0;
  for (const [index, word] of words.entries()) {
    const latestEndMs = durationMs - (words.length - 1 - index);
    word.startMs = Math.min(Math.max(word.startMs, earliestMs), latestEndMs - 1);
    word.endMs = Math.min(Math.max(word.endMs, word.startMs + 1), latestEndMs);
    earliestMs = word.endMs;
  }
  return words;
}
