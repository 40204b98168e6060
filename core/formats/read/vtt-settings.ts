// https://www.w3.org/TR/webvtt1/#cue-settings
import { tidyPlacement } from '../../captions/placement.ts';
import type { Placement } from '../../transcript/model.ts';

/** A line of text takes about this much of the picture's height. */
const LINE_PERCENT = 5.33;

const SIDES = new Map<string | undefined, Placement['side']>([
  ['start', 'left'],
  ['left', 'left'],
  ['end', 'right'],
  ['right', 'right'],
]);

function heightOf(setting = ''): Pick<Placement, 'row' | 'y'> {
  const [, digits, percent, anchor] =
    /^(-?\d+(?:\.\d+)?)(%?)(?:,(start|center|end))?$/.exec(setting) ?? [];
  const number = Number(digits);
  if (digits === undefined || number === -1) return { row: 'bottom' };
  if (!percent) {
    if (number < 0) return { row: 'bottom', y: 100 + (number + 1) * LINE_PERCENT };
    return { row: 'top', y: number * LINE_PERCENT || undefined };
  }
  if (number === 50 && anchor === undefined) return { row: 'middle' };
  if (anchor === 'center') return { row: 'middle', y: number };
  return { row: anchor === 'end' ? 'bottom' : 'top', y: number };
}

export function readVttSettings(written: string): { placement?: Placement; hasOthers: boolean } {
  const settings = new Map(
    [...written.matchAll(/(\w+):(\S+)/g)].map(([, name = '', value = '']) => [name, value]),
  );
  const position = /^(\d+(?:\.\d+)?)%/.exec(settings.get('position') ?? '')?.[1];
  const placement = tidyPlacement({
    ...heightOf(settings.get('line')),
    side: SIDES.get(settings.get('align')) ?? 'centre',
    x: position === undefined ? undefined : Number(position),
  });
  return { placement, hasOthers: settings.has('vertical') || settings.has('region') };
}
