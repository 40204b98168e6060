// Words that are typed beside a cue may have been said while it isn't on screen.
import { layOutWithin } from '../captions/layout.ts';
import type { CaptionTrack, Cue, TimeSpan, Transcript, Word } from '../transcript/model.ts';
import { positionOf } from '../transcript/positions.ts';
import { isRun, lastOf } from '../transcript/runs.ts';
import { endsSentence } from '../transcript/sentences.ts';
import { speechIn } from './unwritten.ts';

/** A cue that is a little late or early for a word isn't moved for it. */
const LEEWAY_MS = 200;
const LINGER_MS = 300;

interface Arrangement {
  /** New cues, for what was said before this one and after it. */
  earlier: Cue[];
  later: Cue[];
  /** What is left for this one, and its times if they have to change. */
  words: Word[];
  span: Partial<TimeSpan>;
}

/**
 * Shows new words that took the time of known speech when they are said: in cues of their own or,
 * where they go on with the cue's sentence, by lengthening it. `words` is all that it would hold.
 */
export function cuesForFoundSpeech(
  before: Transcript,
  { cues, preset }: CaptionTrack,
  index: number,
  words: Word[],
): Arrangement {
  const arrangement: Arrangement = { earlier: [], later: [], words, span: {} };
  const [previous, cue, next] = [cues[index - 1], cues[index], cues[index + 1]];
  const isOld = ({ id }: Word): boolean => positionOf(before.words, id) >= 0;
  const [from, to] = [words.findIndex(isOld), words.findLastIndex(isOld) + 1];
  const lastOld = words[to - 1];
  if (!cue || !lastOld) return arrangement;

  const isFoundIn = (room: TimeSpan, some: Word[]): boolean =>
    isRun(some) &&
    room.endMs - room.startMs >= Math.max(LEEWAY_MS, some.length) &&
    some[0].startMs < room.endMs - LEEWAY_MS &&
    lastOf(some).endMs > room.startMs &&
    speechIn(before, { startMs: some[0].startMs, endMs: lastOf(some).endMs }).length > 0;

  const [leading, trailing] = [words.slice(0, from), words.slice(to)];
  const roomBefore = {
    startMs: previous ? previous.endMs + preset.minGapMs : 0,
    endMs: cue.startMs - preset.minGapMs,
  };
  const roomAfter = {
    startMs: cue.endMs + preset.minGapMs,
    endMs: next ? next.startMs - preset.minGapMs : before.durationMs,
  };
  if (isFoundIn(roomAfter, trailing) && isRun(trailing)) {
    if (endsSentence(lastOld, trailing[0])) {
      arrangement.later = layOutWithin(roomAfter, trailing, { ...before, preset });
      arrangement.words = arrangement.words.slice(0, to);
    } else {
      arrangement.span.endMs = Math.min(lastOf(trailing).endMs + LINGER_MS, roomAfter.endMs);
    }
  }
  if (isFoundIn(roomBefore, leading)) {
    arrangement.earlier = layOutWithin(roomBefore, leading, { ...before, preset });
    arrangement.words = arrangement.words.slice(from);
  }
  return arrangement;
}
