import type { Notice } from '#core/transcript/model.ts';
import type { TrackReading } from '../read-track.ts';
import { notices } from './notices.ts';

/** Smaller mends are made without a word: they are in most files, and no one could hear them. */
const WORTH_TELLING_MS = { lateStart: 1000, earlyEnd: 5000, gaps: 200, dropped: 500 };

export type Timing = Pick<
  TrackReading,
  'durationMs' | 'soundEndMs' | 'header' | 'timeline' | 'decoding' | 'jumpsMs'
>;

/** What it took to put a track on the player's clock, for the file's owner. */
export function timingNotices(reading: Timing): Notice[] {
  const { timeline, decoding, jumpsMs, durationMs, soundEndMs } = reading;
  const { gaps, startMs, droppedMs, maxChannels } = timeline;
  const [firstJumpMs] = jumpsMs;
  const hasGaps = gaps.totalMs >= WORTH_TELLING_MS.gaps;

  return [
    reading.header === 'cut-off' && notices.cutOff(soundEndMs),
    reading.header === 'no-length' && notices.noLength(),
    startMs >= WORTH_TELLING_MS.lateStart && notices.lateStart(startMs),
    durationMs - soundEndMs >= WORTH_TELLING_MS.earlyEnd && notices.earlyEnd(soundEndMs),
    firstJumpMs !== undefined && notices.clockJumps(jumpsMs.length, firstJumpMs),
    hasGaps && notices.gaps(gaps.count, gaps.totalMs, gaps.firstAtMs),
    decoding.damage.count > 0 && notices.damage(decoding.damage.firstAtMs),
    droppedMs >= WORTH_TELLING_MS.dropped && notices.overlap(droppedMs),
    timeline.formatChanged && notices.formatChange(),
    maxChannels > 2 && notices.surround(maxChannels),
  ].filter((notice) => notice !== false);
}
