/** Below this, a recording is silence, and isn't stretched to look like sound. */
const QUIETEST = 0.002;

/**
 * Reduces peaks to `count` bars, the tallest of which is 1. A bar is its slice's mean, because over
 * minutes of speech every slice has the same maximum.
 */
export function barsOf(heights: Float32Array, count: number): number[] {
  const bars = Array.from({ length: count }, (_, bar) => {
    const from = Math.floor((bar * heights.length) / count);
    const to = Math.max(from + 1, Math.floor(((bar + 1) * heights.length) / count));
    let sum = 0;
    for (let index = from; index < to; index += 1) sum += heights[index] ?? 0;
    return sum / (to - from);
  });
  const tallest = Math.max(QUIETEST, ...bars);
  return bars.map((bar) => bar / tallest);
}
