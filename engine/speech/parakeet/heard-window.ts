import { clamp, mean } from '../numbers.ts';
import type { Span } from '../signal/levels.ts';
import { centreOf } from '../speakers/vectors.ts';
import type { Weighted } from '../speakers/vectors.ts';
import { FRAME_TICKS } from './manifest.ts';

/** What a frame weighs in a pause, beside 1 more for a frame of sound. */
const PAUSE_WEIGHT = 0.05;

/** A stretch of the tape that Parakeet has encoded. */
export interface HeardWindow {
  span: Span;
  voice: Float32Array[];
}

/** The mean of the frames for a part of a window, by the tape's `activity` in each. */
export function voiceIn(
  { span, voice }: HeardWindow,
  part: Span,
  activity: Float32Array,
): Weighted {
  const frameAt = (tick: number): number => Math.round((tick - span.start) / FRAME_TICKS);
  const first = clamp(frameAt(part.start), 0, voice.length - 1);
  const frames = voice.slice(first, Math.max(frameAt(part.end), first + 1));
  return centreOf(
    frames.map((vector, index) => {
      const tick = span.start + (first + index) * FRAME_TICKS;
      return { vector, weight: PAUSE_WEIGHT + mean(activity.subarray(tick, tick + FRAME_TICKS)) };
    }),
  );
}
