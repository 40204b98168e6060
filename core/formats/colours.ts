import { colord, extend } from 'colord';
import names from 'colord/plugins/names';

extend([names]);

const WHITE = '#ffffff';

/** The colours of teletext and of line 21, by the names that WebVTT knows them by. */
export const BASIC_COLOURS = {
  black: '#000000',
  red: '#ff0000',
  lime: '#00ff00',
  yellow: '#ffff00',
  blue: '#0000ff',
  magenta: '#ff00ff',
  cyan: '#00ffff',
  white: WHITE,
} as const;

/** A style's colour, from any way of writing one in CSS. White is what text has anyway. */
export function readColour(written: string): string | undefined {
  const colour = colord(written.trim().replace(/^(?=[\da-f]{6}$)/i, '#'));
  const hex = colour.isValid() ? colour.alpha(1).toHex() : WHITE;
  return hex === WHITE ? undefined : hex;
}

/** The index of the colour in a palette that looks most like this one. */
export function nearestColour(colour: string | undefined, palette: readonly string[]): number {
  const wanted = colord(colour ?? WHITE).toRgb();
  const distances = palette.map((each) => {
    const { r, g, b } = colord(each).toRgb();
    return Math.hypot(r - wanted.r, g - wanted.g, b - wanted.b);
  });
  return distances.indexOf(Math.min(...distances));
}
