// What plain ASS files and those with a look have in common.
import { keypadOf, USUAL_X, USUAL_Y } from '../../captions/placement.ts';
import type { Size } from '../../looks/frame.ts';
import type { Placement, TimeSpan } from '../../transcript/model.ts';
import { WORD_JOINER } from '../invisible-marks.ts';
import { centisecondTimecode } from '../timecode.ts';

interface Script {
  size: Size;
  /** More lines for the script's head. */
  info?: string;
  /** The fields of its only style, after the name. */
  style: string;
  events: string[];
}

export function assScript({ size, info = '', style, events }: Script): string {
  return `[Script Info]
ScriptType: v4.00+
PlayResX: ${size.width}
PlayResY: ${size.height}
WrapStyle: 0
ScaledBorderAndShadow: yes
${info}
[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, SecondaryColour, OutlineColour, BackColour, Bold, Italic, Underline, StrikeOut, ScaleX, ScaleY, Spacing, Angle, BorderStyle, Outline, Shadow, Alignment, MarginL, MarginR, MarginV, Encoding
Style: Default,${style}

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
${events.join('')}`;
}

interface Event extends TimeSpan {
  layer: number;
  name: string;
  /** From the top or the bottom, in place of the style's. */
  margin?: number;
  text: string;
}

export function dialogue(event: Event): string {
  const times = [event.startMs, event.endMs].map(centisecondTimecode).join(',');
  // Only the last field may hold a comma.
  const name = event.name.replaceAll(',', ';');
  return `Dialogue: ${event.layer},${times},Default,${name},0,0,${event.margin ?? 0},,${event.text}\n`;
}

export function placeOverride(placement: Placement | undefined, { width, height }: Size): string {
  if (!placement) return '';
  const anchor = `\\an${keypadOf(placement)}`;
  if (placement.x === undefined && placement.y === undefined) return `{${anchor}}`;
  const { x = USUAL_X[placement.side], y = USUAL_Y[placement.row] } = placement;
  const pixels = [x * width, y * height].map((length) => Number((length / 100).toFixed(2)));
  return `{${anchor}\\pos(${pixels.join(',')})}`;
}

/** `#rrggbb` as ASS has it. */
export function blueFirst(colour: string): string {
  return colour.replace(/#(..)(..)(..)/, '$3$2$1').toUpperCase();
}

/** Braces have escapes. A backslash has none, so it is parted from what follows it. */
export function escapeText(text: string): string {
  return text.replaceAll('\\', `\\${WORD_JOINER}`).replace(/[{}]/g, '\\$&');
}
