// How a stored picture is meant to be seen.
import { AV_PKT_DATA_DISPLAYMATRIX } from 'node-av/constants';
import { type IRational, Rational, type Stream } from 'node-av/lib';
import type { Size } from '#core/looks/frame.ts';
import { steadyRate } from '../../input/streams.ts';

export interface Orientation {
  /** Rows become columns, before any flip. */
  isTransposed: boolean;
  flipsAcross: boolean;
  flipsDown: boolean;
}

export const UPRIGHT: Orientation = { isTransposed: false, flipsAcross: false, flipsDown: false };

/** A phone stores what its sensor saw, with a matrix that takes (x, y) to (ax + cy, bx + dy). */
export function orientationOf({ codecpar }: Stream): Orientation {
  const matrix = codecpar.getCodedSideData(AV_PKT_DATA_DISPLAYMATRIX);
  if (!matrix || matrix.length < 36) return UPRIGHT;
  const [a = 1, b = 0, c = 0, d = 1] = [0, 1, 3, 4].map((index) => matrix.readInt32LE(4 * index));
  const isTransposed = Math.abs(b) > Math.abs(a);
  return {
    isTransposed,
    flipsAcross: (isTransposed ? c : a) < 0,
    flipsDown: (isTransposed ? b : d) < 0,
  };
}

export function turned({ width, height }: Size, { isTransposed }: Orientation): Size {
  return isTransposed ? { width: height, height: width } : { width, height };
}

/** How much wider a pixel is than high, by the first of these that says. */
export function pixelShape(...stated: IRational[]): number {
  const known = stated.find(({ num, den }) => num > 0 && den > 0);
  return known ? known.num / known.den : 1;
}

/** In square pixels, and the right way up. */
export function shownSize(stream: Stream): Size {
  const { width, height, sampleAspectRatio } = stream.codecpar;
  const stretch = pixelShape(stream.sampleAspectRatio, sampleAspectRatio);
  return turned({ width: width * stretch, height }, orientationOf(stream));
}

export const USUAL_RATE = new Rational(30, 1);

/** The picture's own rate or a whole share of it. One that varies becomes steady. */
export function outputRate(stream: Stream, most = 60): Rational {
  const { num, den } = stream.avgFrameRate;
  const own = steadyRate(stream) ?? (num / den > 45 ? 60 : 30);
  const fps = own / Math.ceil(own / most - 0.01);
  const isNtsc = Math.abs(fps * 1.001 - Math.round(fps)) < 1e-4;
  if (isNtsc) return new Rational(1000 * Math.round(fps), 1001);
  return Number.isInteger(fps) ? new Rational(fps, 1) : new Rational(Math.round(fps * 1000), 1000);
}
