import { SILENCE_DB, type Levels } from '../check/level-meter.ts';
import { percentile, speakingLevelDb } from '../check/syllables.ts';

/** A voice stands this far above its background, and within `RANGE_DB` of its louder syllables. */
const ABOVE_BACKGROUND_DB = 8;
const RANGE_DB = 30;
/** How much a room's echo fades in a slice. This is 60 dB in a second, as in a bare room. */
const FADE_DB = 3;

/** How loud one microphone is over a whole recording. */
export interface Loudness {
  /** For each slice, in dB. */
  levels: Float32Array;
  /** The same, widened by as much as the sound may lead or linger in another microphone. */
  reach: Float32Array;
  speakingDb: number;
  /** The slices, in order, that may hold a voice. */
  voiced: number[];
}

export function loudnessOf({ left, right }: Levels): Loudness {
  const sides = left.map((level, slice) => Math.max(level, right[slice] ?? SILENCE_DB));
  const speakingDb = speakingLevelDb(sides) ?? Infinity;
  const voicedDb = Math.max(percentile(sides, 0.1) + ABOVE_BACKGROUND_DB, speakingDb - RANGE_DB);

  let echoDb = SILENCE_DB;
  const levels = new Float32Array(sides);
  const reach = levels.map((level, slice) => {
    echoDb = Math.max(echoDb - FADE_DB, level, levelAt(levels, slice + 1));
    return echoDb;
  });
  const voiced = sides.flatMap((level, slice) => (level >= voicedDb ? slice : []));
  return { levels, reach, speakingDb, voiced };
}

/** A track that has ended is silent. */
export function levelAt(levels: Float32Array, slice: number): number {
  return levels[slice] ?? SILENCE_DB;
}

/** The level of the louder of some slices. */
export function topDb({ levels }: Loudness, slices: number[]): number {
  return percentile(
    slices.map((slice) => levelAt(levels, slice)),
    0.9,
  );
}
