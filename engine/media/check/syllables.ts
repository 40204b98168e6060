/**
 * Speech rises and falls several times a second; silence, hum, hiss and timecode don't. That is
 * enough to choose between channels and tracks. Whether there are words is the recogniser's call.
 */
import { SILENCE_DB, SLICE_MS, type Levels } from './level-meter.ts';

/** A swing that speech makes easily, and steady noise never does. */
const CLEAR_SWING_DB = 12;
/** A swing that speech still makes through heavy noise. */
const FAINT_SWING_DB = 6;
const MAX_SYLLABLE_SLICES = 1000 / SLICE_MS;
/** Anything quieter is the rounding noise of an empty channel. */
const QUIETEST_SYLLABLE_DB = -85;
/** A track with fewer syllables than one in this time has only knocks and clicks. */
const SPARSEST_SPEECH_MS = 20_000;

/** The highest level of each short rise and fall of at least `swingDb`. */
function findSyllables(levels: number[], swingDb: number): number[] {
  const crests: number[] = [];
  let trough = Infinity;
  let rise: { at: number; crest: number } | undefined;

  levels.forEach((level, at) => {
    if (!rise) {
      trough = Math.min(trough, level);
      if (level >= trough + swingDb) rise = { at, crest: level };
    } else if (level > rise.crest) {
      rise.crest = level;
    } else if (level <= rise.crest - swingDb) {
      const isShort = at - rise.at <= MAX_SYLLABLE_SLICES;
      if (isShort && rise.crest >= QUIETEST_SYLLABLE_DB) crests.push(rise.crest);
      rise = undefined;
      trough = level;
    }
  });
  return crests;
}

export function soundsLikeSpeech({ left, right }: Levels): boolean {
  const enough = Math.max(2, (left.length * SLICE_MS) / SPARSEST_SPEECH_MS);
  return [left, right].some((side) => findSyllables(side, CLEAR_SWING_DB).length >= enough);
}

/** Whether one phrase has the syllables of a few words. */
export function soundsLikeTalk(levels: number[]): boolean {
  return findSyllables(levels, FAINT_SWING_DB).length >= 3;
}

/** The level of a channel's louder syllables, or nothing for a channel that is steady. */
export function speakingLevelDb(levels: number[]): number | undefined {
  const crests = findSyllables(levels, FAINT_SWING_DB);
  return crests.length > 0 ? percentile(crests, 0.9) : undefined;
}

export function percentile(levels: number[], fraction: number): number {
  return new Float32Array(levels).sort()[Math.floor(fraction * levels.length)] ?? SILENCE_DB;
}
