export interface Size {
  width: number;
  height: number;
}

/** What the apps for short video draw their own text and buttons over, as shares of the picture. */
export const COVERED = { top: 0.13, bottom: 0.2, side: 0.11 };
const CLEAR = { top: 0, bottom: 0, side: 0.05 };

/** 4:5 is shown in a feed, with nothing over it. */
const FILLS_PHONE_BELOW = 0.7;

export function fillsPhone({ width, height }: Size): boolean {
  return width / height < FILLS_PHONE_BELOW;
}

/** The shares of a picture's edges that captions keep out of. */
export function keptClear(picture: Size): typeof COVERED {
  return fillsPhone(picture) ? COVERED : CLEAR;
}

export function withShorterSide({ width, height }: Size, length: number): Size {
  const scale = length / Math.min(width, height);
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}
