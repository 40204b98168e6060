import type { TimeSpan, Word } from './model.ts';
import { lastOf, splitIntoRuns } from './runs.ts';

const SAMPLE_MS = 6000;
/** A longer silence is nobody's talk. */
const PAUSE_MS = 1500;

export interface Talk {
  /** Of all the talking, from 0 to 1. */
  share: number;
  /** The start of their longest stretch, where they are least likely to be mistaken for another. */
  sample: TimeSpan;
}

/** By each speaker's id. */
export function talkOf(words: readonly Word[]): Map<string, Talk> {
  const stretches = splitIntoRuns(
    words,
    (previous, word) =>
      previous.speaker !== word.speaker || word.startMs - previous.endMs > PAUSE_MS,
  );
  const spoken = new Map<string, { ms: number; longestMs: number; startMs: number }>();
  let totalMs = 0;
  for (const stretch of stretches) {
    const { speaker, startMs } = stretch[0];
    const ms = lastOf(stretch).endMs - startMs;
    totalMs += ms;
    if (speaker === undefined) continue;
    const known = spoken.get(speaker) ?? { ms: 0, longestMs: 0, startMs };
    spoken.set(speaker, {
      ...(ms > known.longestMs ? { longestMs: ms, startMs } : known),
      ms: known.ms + ms,
    });
  }
  return new Map(
    [...spoken].map(([id, { ms, longestMs, startMs }]) => [
      id,
      {
        share: ms / (totalMs || 1),
        sample: { startMs, endMs: startMs + Math.min(longestMs, SAMPLE_MS) },
      },
    ]),
  );
}
