import { mayOverlap, MOST_AT_ONCE } from '#core/captions/structure.ts';
import { SHORTEST_CUE_MS } from '#core/edits/cues.ts';
import { presetOnFrames } from '#core/frames/on-frames.ts';
import { placesNearShot } from '#core/frames/shots.ts';
import type {
  CaptionPreset,
  CaptionTrack,
  Cue,
  TimeSpan,
  Transcript,
} from '#core/transcript/model.ts';
import { countWhile } from '#core/transcript/runs.ts';

/** The part of a cue that is held. */
export type Grip = keyof TimeSpan | 'body';

export interface Drag {
  index: number;
  grip: Grip;
  byMs: number;
  /** An edge this near to a word's goes to it. */
  snapMs: number;
}

/** An edge snaps to a shot change or, with none near, to where words start or end. */
function snapped(
  { words, frames }: Transcript,
  preset: CaptionPreset,
  edge: keyof TimeSpan,
  ms: number,
  snapMs: number,
): number {
  const byNearness = (a: number, b: number): number => Math.abs(a - ms) - Math.abs(b - ms);
  const after = countWhile(words, (word) => word[edge] < ms);
  const atWords = words.slice(Math.max(0, after - 1), after + 1).map((word) => word[edge]);
  const atShots = frames ? placesNearShot(edge, ms, frames, preset) : [];
  const near = [...atShots.sort(byNearness), ...atWords.sort(byNearness)];
  return near.find((place) => Math.abs(place - ms) <= snapMs) ?? Math.round(ms);
}

const clamp = (ms: number, least: number, most: number): number =>
  Math.max(least, Math.min(ms, most));

/** A dragged cue's times. It stops a gap short of its neighbours, or where it was if that is closer. */
export function draggedTimes(
  transcript: Transcript,
  { cues, preset: limits }: CaptionTrack,
  { index, grip, byMs, snapMs }: Drag,
): Partial<TimeSpan> {
  const { durationMs } = transcript;
  const preset = presetOnFrames(limits, transcript);
  const cue = cues[index];
  if (!cue) return {};
  // A cue may show along with those of another layer, but starts between its neighbours.
  const [above, below] = [cues[index - 1], cues[index + 1]];
  const isInTheWay = (other: Cue): boolean => !mayOverlap(cue, other);
  const previous = cues.slice(Math.max(0, index - MOST_AT_ONCE), index).findLast(isInTheWay);
  const next = cues.slice(index + 1, index + 1 + MOST_AT_ONCE).find(isInTheWay);
  const { startMs, endMs } = cue;
  const earliestMs = Math.min(
    startMs,
    Math.max(above?.startMs ?? 0, previous ? previous.endMs + preset.minGapMs : 0),
  );
  const latestMs = Math.max(
    endMs,
    Math.min(durationMs, next ? next.startMs - preset.minGapMs : Infinity),
  );
  const shortestMs = Math.min(SHORTEST_CUE_MS, endMs - startMs);

  if (grip === 'endMs') {
    const wantedMs = snapped(transcript, preset, 'endMs', endMs + byMs, snapMs);
    return { endMs: clamp(wantedMs, startMs + shortestMs, latestMs) };
  }
  const wantedMs = snapped(transcript, preset, 'startMs', startMs + byMs, snapMs);
  if (grip === 'startMs') {
    const lastMs = Math.min(endMs - shortestMs, below?.startMs ?? Infinity);
    return { startMs: clamp(wantedMs, earliestMs, lastMs) };
  }
  const shiftMs = clamp(
    wantedMs - startMs,
    earliestMs - startMs,
    Math.min(latestMs - endMs, (below?.startMs ?? Infinity) - startMs),
  );
  return { startMs: startMs + shiftMs, endMs: endMs + shiftMs };
}
