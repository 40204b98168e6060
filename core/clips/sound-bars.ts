// The waveform of a video that is made from sound alone: the moments around the present.
import { colord } from 'colord';
import type { Size } from '../looks/frame.ts';
import type { Peaks } from '../media/peaks.ts';
import type { Box } from './framing.ts';

const BARS = 33;
const BAR_MS = 40;
/** How much of a backdrop image's brightness is kept, so that the bars stand out from it. */
export const BACKDROP_BRIGHTNESS = 0.6;

/** Bars with round ends. `peakMsOf` says where in the peaks a moment of the clip is. */
export function soundBars(
  peaks: Peaks,
  frame: Size,
  clipMs: number,
  peakMsOf = (ms: number): number => ms,
): Box[] {
  const side = Math.min(frame.width, frame.height);
  const pitch = (0.72 * side) / BARS;
  const width = 0.55 * pitch;
  const slices = (BAR_MS * peaks.perSecond) / 1000;

  return Array.from({ length: BARS }, (_, index) => {
    const fromMiddle = index - (BARS - 1) / 2;
    const ms = clipMs + fromMiddle * BAR_MS;
    const first = Math.round((peakMsOf(ms) * peaks.perSecond) / 1000);
    const loudest = ms < 0 ? 0 : Math.max(0, ...peaks.heights.subarray(first, first + slices));
    const taper = Math.cos((Math.PI * fromMiddle) / (BARS + 4));
    const height = Math.max(width, 0.3 * side * taper * Math.sqrt(loudest));
    return {
      x: frame.width / 2 + fromMiddle * pitch - width / 2,
      y: 0.42 * frame.height - height / 2,
      width,
      height,
    };
  });
}

/** White, unless the backdrop is a light colour. */
export function hasDarkBars(colour: string, usesImage: boolean): boolean {
  return !usesImage && colord(colour).brightness() > 0.65;
}
