import type { CaptionPreset, TimeSpan } from '../transcript/model.ts';
import { spaceOut } from './space-out.ts';

/** When a cue's words are said, and how many characters there are to read. */
export interface Spoken extends TimeSpan {
  length: number;
}

/** A cue stays this long after its last word, where nothing follows. */
const LINGER_MS = 300;
/** A cue that needs the reading time may stay this long after its last word. */
export const MAX_LINGER_MS = 1500;
/** A shorter blank between two cues is seen as a flicker, so it is closed. */
const FLICKER_MS = 500;

/** Gives each cue its time on screen: in order, apart, inside the media and long enough to read. */
export function timeCues<T extends Spoken>(
  cues: readonly T[],
  preset: CaptionPreset,
  durationMs: number,
): T[] {
  // Only media that is far too short for its words has no room for the gaps.
  const gapMs = Math.min(preset.minGapMs, Math.max(0, Math.floor(durationMs / cues.length) - 1));
  // With this, the end of the media can be treated as the start of one more cue.
  const closeMs = durationMs + gapMs;

  const starts = spaceOut(
    cues.map((cue) => cue.startMs),
    { wantedMs: preset.minDurationMs + gapMs, leastMs: 1 + gapMs, closeMs },
  );

  return cues.map((cue, index) => {
    const atMs = starts[index] ?? cue.startMs;
    const nextMs = starts[index + 1];
    const limitMs = (nextMs ?? closeMs) - gapMs;
    const latestMs = Math.min(limitMs, atMs + Math.max(1, preset.maxDurationMs));
    const wantedMs = Math.min(wantedEndMs(cue, atMs, preset), latestMs);
    const wouldFlicker =
      nextMs !== undefined && nextMs - wantedMs < (preset.closeGapsUnderMs ?? FLICKER_MS);
    return { ...cue, startMs: atMs, endMs: wouldFlicker ? latestMs : wantedMs };
  });
}

function wantedEndMs(cue: Spoken, startMs: number, preset: CaptionPreset): number {
  const readMs = startMs + Math.ceil((1000 * cue.length) / preset.maxCharactersPerSecond);
  return Math.max(
    startMs + Math.max(1, preset.minDurationMs),
    cue.endMs + LINGER_MS,
    Math.min(readMs, cue.endMs + MAX_LINGER_MS),
  );
}
