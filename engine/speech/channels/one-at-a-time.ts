import type { TimeSpan } from '#core/transcript/model.ts';

/** A word that is this late is given half its length, so that later ones catch up. */
const HALVING_LAG_MS = 2000;
/** A word that a recogniser gave no length still needs a start of its own. */
const MIN_WORD_MS = 10;
/** Words that run past the end are fitted into a stretch of this many times their excess. */
const ROOM_PER_OVERRUN = 2;

/** Delays each word until the one before has ended. */
function queue<Word extends TimeSpan>(words: Word[]): Word[] {
  let freeAtMs = 0;
  return words.map((word) => {
    const startMs = Math.max(word.startMs, freeAtMs);
    const haste = 1 + (startMs - word.startMs) / HALVING_LAG_MS;
    freeAtMs = startMs + Math.max(MIN_WORD_MS, Math.round((word.endMs - word.startMs) / haste));
    return { ...word, startMs, endMs: freeAtMs };
  });
}

/** Hurries the last words, if they have been delayed past the end of the recording. */
function fit<Word extends TimeSpan>(words: Word[], durationMs: number): Word[] {
  const overMs = (words.at(-1)?.endMs ?? 0) - durationMs;
  if (overMs <= 0) return words;
  const roomMs = Math.min(durationMs, ROOM_PER_OVERRUN * overMs);
  const fromMs = durationMs - roomMs;
  const hurry = (ms: number): number =>
    Math.min(ms, Math.round(fromMs + ((ms - fromMs) * roomMs) / (roomMs + overMs)));
  return words.map((word) => ({ ...word, startMs: hurry(word.startMs), endMs: hurry(word.endMs) }));
}

/** A transcript's words never overlap, so one that was said over another waits for it. */
export function oneAtATime<Word extends TimeSpan>(words: Word[], durationMs: number): Word[] {
  return fit(queue(words), durationMs);
}
