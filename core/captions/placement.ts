import type { Cue, Placement } from '../transcript/model.ts';

export const ROWS = ['top', 'middle', 'bottom'] as const;
export const SIDES = ['left', 'centre', 'right'] as const;

/** One of the nine parts of the picture. */
export type Cell = Pick<Placement, 'row' | 'side'>;
export const BOTTOM: Cell = { row: 'bottom', side: 'centre' };

/** Where each anchor is when no point is given, in percent of the picture. */
export const USUAL_X = { left: 10, centre: 50, right: 90 };
export const USUAL_Y = { top: 10, middle: 50, bottom: 90 };

function thirdOf<Name>(names: readonly [Name, Name, Name], percent: number): Name {
  if (percent < 100 / 3) return names[0];
  return percent > 200 / 3 ? names[2] : names[1];
}

/** For the formats that know no points. */
export function cellOf({ row, side, x, y }: Placement = BOTTOM): Cell {
  return {
    row: y === undefined ? row : thirdOf(ROWS, y),
    side: x === undefined ? side : thirdOf(SIDES, x),
  };
}

export function isBottom({ row, side }: Cell): boolean {
  return row === BOTTOM.row && side === BOTTOM.side;
}

/** Whether a cue stands somewhere else than dialogue does. */
export function isPlaced({ placement }: Pick<Cue, 'placement'>): boolean {
  return placement !== undefined && !isBottom(cellOf(placement));
}

/** A placement as it is stored: inside the picture, and without what goes without saying. */
export function tidyPlacement({ row, side, x, y }: Placement): Placement | undefined {
  const percent = (value: number | undefined): number | undefined =>
    Number.isFinite(value) ? Number(Math.min(100, Math.max(0, value ?? 0)).toFixed(2)) : undefined;
  const point = {
    x: side === 'centre' && x === USUAL_X.centre ? undefined : percent(x),
    y: percent(y),
  };
  if (point.x === undefined && point.y === undefined && isBottom({ row, side })) return undefined;
  return {
    row,
    side,
    ...(point.x !== undefined && { x: point.x }),
    ...(point.y !== undefined && { y: point.y }),
  };
}

/** As on a number pad, which is how ASS and SRT name the nine. */
export function keypadOf({ row, side }: Cell): number {
  return 7 - 3 * ROWS.indexOf(row) + SIDES.indexOf(side);
}

export function cellOfKeypad(key: number): Cell {
  return {
    row: ROWS[2 - Math.floor((key - 1) / 3)] ?? 'bottom',
    side: SIDES[(key - 1) % 3] ?? 'centre',
  };
}
