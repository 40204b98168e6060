import type { CaptionPreset, Cue, Transcript } from '../transcript/model.ts';
import { frameAt, startOfFrame } from './timecode.ts';

/** A frame's start is rounded to the millisecond, so equal counts of frames differ by this much. */
export const ROUNDING_MS = 1;

export type Clock = Pick<Transcript, 'frames' | 'durationMs'>;

export function gapInFrames(preset: CaptionPreset, fps: number): number {
  return preset.minGapFrames ?? frameAt(preset.minGapMs, fps);
}

const framesToCover = (ms: number, fps: number): number =>
  Math.ceil(((ms - ROUNDING_MS) * fps) / 1000);
const framesWithin = (ms: number, fps: number): number =>
  Math.floor(((ms + ROUNDING_MS) * fps) / 1000);

/** The preset with its times as whole frames. Cues that keep to it still do once they are on frames. */
export function presetOnFrames(
  preset: CaptionPreset,
  { frames }: Pick<Clock, 'frames'>,
): CaptionPreset {
  if (!frames) return preset;
  const { fps } = frames;
  const lengthOf = (count: number): number => (count * 1000) / fps;
  return {
    ...preset,
    minGapMs: Math.ceil(lengthOf(gapInFrames(preset, fps))),
    minDurationMs: Math.ceil(lengthOf(Math.max(0, framesToCover(preset.minDurationMs, fps)))),
    maxDurationMs: Math.floor(lengthOf(framesWithin(preset.maxDurationMs, fps))),
  };
}

/**
 * Moves each edge to a frame, without making a cue run into the next or out of the recording. With
 * `keepsLength` no cue gets shorter unless it has to, where otherwise its end goes to the nearest.
 */
export function cuesOnFrames(
  cues: readonly Cue[],
  preset: CaptionPreset,
  { frames, durationMs }: Clock,
  { keepsLength = true } = {},
): Cue[] {
  if (!frames) return [...cues];
  const { fps } = frames;
  const gap = gapInFrames(preset, fps);
  const gapMs = startOfFrame(gap, fps);

  function endFrameOf(cue: Cue, start: number, next: Cue | undefined): number {
    const lengthMs = cue.endMs - cue.startMs;
    let end = keepsLength ? start + framesToCover(lengthMs, fps) : frameAt(cue.endMs, fps);
    if (next && cue.endMs <= next.startMs) {
      const spareMs = next.startMs - cue.endMs - gapMs;
      const latest = frameAt(next.startMs, fps) - (spareMs >= -ROUNDING_MS ? gap : 0);
      end = Math.abs(spareMs) <= ROUNDING_MS ? latest : Math.min(end, latest);
    }
    if (lengthMs <= preset.maxDurationMs) {
      end = Math.min(end, start + framesWithin(preset.maxDurationMs, fps));
    }
    if (cue.endMs <= durationMs && startOfFrame(end, fps) > durationMs) {
      end = Math.floor((durationMs * fps) / 1000);
    }
    return Math.max(end, start + 1);
  }

  return cues.map((cue, index) => {
    const start = frameAt(cue.startMs, fps);
    const startMs = startOfFrame(start, fps);
    const endMs = startOfFrame(endFrameOf(cue, start, cues[index + 1]), fps);
    return startMs === cue.startMs && endMs === cue.endMs ? cue : { ...cue, startMs, endMs };
  });
}
