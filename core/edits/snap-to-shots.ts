import { mayOverlap } from '../captions/structure.ts';
import { gapInFrames, presetOnFrames, ROUNDING_MS } from '../frames/on-frames.ts';
import { placesNearShot } from '../frames/shots.ts';
import { frameAt, startOfFrame } from '../frames/timecode.ts';
import type { Cue, TimeSpan, Transcript } from '../transcript/model.ts';
import { trackOf, withCues } from './track-access.ts';

/** Moves the edges that just miss a shot change, where that leaves each cue long enough. */
export function snapToShots(transcript: Transcript, trackId: string): Transcript {
  const { frames, durationMs } = transcript;
  if (!frames?.shotsMs?.length) return transcript;
  const track = trackOf(transcript, trackId);
  const preset = presetOnFrames(track.preset, transcript);
  const cues = [...track.cues];

  const gapBefore = (ms: number): number =>
    startOfFrame(frameAt(ms, frames.fps) - gapInFrames(preset, frames.fps), frames.fps);

  /** A cue that is already too brief or too long may not get worse. */
  function mayBecome(cue: Cue, times: Partial<TimeSpan>): boolean {
    const { startMs, endMs } = { ...cue, ...times };
    const [before, after] = [cue.endMs - cue.startMs, endMs - startMs];
    return (
      after > 0 &&
      after >= Math.min(before, preset.minDurationMs - ROUNDING_MS) &&
      after <= Math.max(before, preset.maxDurationMs + ROUNDING_MS)
    );
  }

  /** The cue before it gives way, and follows it if the two were joined. */
  function tryStart(index: number, cue: Cue, startMs: number): boolean {
    const [previous, next] = [cues[index - 1], cues[index + 1]];
    const isInOrder = startMs >= (previous?.startMs ?? 0) && startMs <= (next?.startMs ?? Infinity);
    if (!isInOrder || !mayBecome(cue, { startMs })) return false;

    if (previous && !mayOverlap(previous, cue)) {
      const endMs = gapBefore(startMs);
      const isInTheWay = previous.endMs > endMs;
      const canFollow = mayBecome(previous, { endMs });
      if (isInTheWay && !canFollow) return false;
      const wasJoined = previous.endMs === gapBefore(cue.startMs);
      if (canFollow && (isInTheWay || wasJoined)) cues[index - 1] = { ...previous, endMs };
    }
    cues[index] = { ...cue, startMs };
    return true;
  }

  function tryEnd(index: number, cue: Cue, endMs: number): boolean {
    const next = cues[index + 1];
    const latestMs = next && !mayOverlap(cue, next) ? gapBefore(next.startMs) : durationMs;
    if (endMs > Math.max(latestMs, cue.endMs) || !mayBecome(cue, { endMs })) return false;
    cues[index] = { ...cue, endMs };
    return true;
  }

  for (const [edge, tryMoving] of [
    ['startMs', tryStart],
    ['endMs', tryEnd],
  ] as const) {
    for (const [index, cue] of cues.entries()) {
      placesNearShot(edge, cue[edge], frames, preset).some((ms) => tryMoving(index, cue, ms));
    }
  }
  return withCues(transcript, trackId, cues);
}
