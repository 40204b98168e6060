import { argMax, at, clamp, quantile, range } from '../numbers.ts';
import { bridge, smooth, spansWhere, ticks } from './levels.ts';
import type { Span } from './levels.ts';

/** The background and the voice are measured this often, over this far to each side. */
const STEP = ticks(500);
const REACH = ticks(3000);

/** Steady noise wavers by less than this, and even speech that it half drowns by more. */
const SOUND_ABOVE_BACKGROUND_DB = 4;
/** The weakest sounds of speech are about this far below the strongest. */
const SPEECH_RANGE_DB = 32;
/** A soft stretch of this length between loud ones may be another voice, and not a pause. */
const SHORTEST_TURN = ticks(1500);
/** It is taken for one if it rises this far above the background. */
const VOICE_ABOVE_BACKGROUND_DB = 20;

/** The levels that the quietest and the loudest moments around each tick reach. */
function surroundings(levels: Float32Array): (tick: number) => { low: number; high: number } {
  const steps = range(Math.ceil(levels.length / STEP)).map((step) => {
    const near = levels.subarray(Math.max(step * STEP - REACH, 0), (step + 1) * STEP + REACH);
    return { low: quantile(near, 0.03), high: quantile(near, 0.97) };
  });
  return (tick) => steps[Math.floor(tick / STEP)] ?? { low: 0, high: 0 };
}

/** Wherever anything rises above the background. Errs towards sound: the rest is never heard. */
export function findSounds(levels: Float32Array, { shortestGap }: { shortestGap: number }): Span[] {
  const steady = smooth(levels, ticks(30));
  const around = surroundings(steady);
  const isSound = (tick: number): boolean =>
    at(steady, tick) > around(tick).low + SOUND_ABOVE_BACKGROUND_DB;
  return bridge(spansWhere(levels.length, isSound), shortestGap);
}

/** For each tick, the peak of the softest stretch of a turn's length that holds it. */
function turnPeaks(levels: Float32Array): Float32Array {
  const count = Math.max(levels.length - SHORTEST_TURN + 1, 1);
  const peaks = Float32Array.from(range(count), (start) =>
    levels.subarray(start, start + SHORTEST_TURN).reduce((a, b) => Math.max(a, b), -Infinity),
  );
  return levels.map((_, tick) =>
    peaks
      .subarray(Math.max(tick - SHORTEST_TURN + 1, 0), tick + 1)
      .reduce((a, b) => Math.min(a, b)),
  );
}

/** For each tick, from 0 in a pause to 1 where it is as loud as the speech around it. */
export function measureActivity(levels: Float32Array): Float32Array {
  const steady = smooth(levels, 1);
  const around = surroundings(steady);
  const peaks = turnPeaks(steady);
  return steady.map((level, tick) => {
    const { low, high } = around(tick);
    const peak = at(peaks, tick);
    const voice = peak > low + VOICE_ABOVE_BACKGROUND_DB ? Math.min(peak, high) : high;
    const threshold = Math.max(low + 1.5 * SOUND_ABOVE_BACKGROUND_DB, voice - SPEECH_RANGE_DB);
    return clamp(0.5 + (level - threshold) / 10, 0, 1);
  });
}

/**
 * How much harm a cut at each tick would do, in dB. It is least in the middle of a long pause, and
 * lower between words than in the brief closure of a consonant.
 */
export function cutCosts(levels: Float32Array): Float32Array {
  const around = surroundings(levels);
  const relative = levels.map((level, tick) => Math.max(level - around(tick).high, -45));
  const narrow = smooth(relative, ticks(50));
  const wide = smooth(relative, ticks(200));
  return narrow.map((level, tick) => (level + at(wide, tick)) / 2 + 45);
}

/** The best tick for a cut within a span. */
export function bestCut(costs: Float32Array, { start, end }: Span): number {
  return start + argMax(costs.subarray(start, end).map((cost) => -cost));
}
