// The usual rules for cues at a shot change: an edge is either on it, or half a second clear of it.
import type { CaptionPreset, Cue, Frames, TimeSpan } from '../transcript/model.ts';
import { countWhile } from '../transcript/runs.ts';
import { gapInFrames } from './on-frames.ts';
import { frameAt, startOfFrame } from './timecode.ts';

const CLEAR_MS = 500;

/**
 * Where an edge that just misses a shot change could go instead, best first. A cue starts on the
 * change. It ends the shortest gap before it, so that the next can start there.
 */
export function placesNearShot(
  edge: keyof TimeSpan,
  ms: number,
  { fps, shotsMs = [] }: Frames,
  preset: CaptionPreset,
): number[] {
  const frame = frameAt(ms, fps);
  const clear = frameAt(CLEAR_MS, fps);
  const after = countWhile(shotsMs, (shotMs) => shotMs < ms);
  const [shot] = shotsMs
    .slice(Math.max(0, after - 1), after + 1)
    .map((shotMs) => frameAt(shotMs, fps))
    .sort((a, b) => Math.abs(a - frame) - Math.abs(b - frame));
  if (shot === undefined || Math.abs(shot - frame) >= clear) return [];

  const on = edge === 'startMs' ? shot : shot - gapInFrames(preset, fps);
  if (frame >= on && frame <= shot) return [];
  // Moving to the change would cut into the speech, unless the change is the nearer of the two.
  const reachesOver = edge === 'startMs' ? frame < shot : frame > shot;
  const away = shot + Math.sign(frame - shot) * clear;
  const prefersAway = reachesOver && Math.abs(away - frame) < Math.abs(shot - frame);
  return (prefersAway ? [away, on] : [on, away]).map((place) => startOfFrame(place, fps));
}

export function missesShot(cue: Cue, frames: Frames, preset: CaptionPreset): boolean {
  return (['startMs', 'endMs'] as const).some(
    (edge) => placesNearShot(edge, cue[edge], frames, preset).length > 0,
  );
}
