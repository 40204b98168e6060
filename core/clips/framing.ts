// Where a picture goes in a clip's frame. The preview and the renderer both go by this.
import { type Size, withShorterSide } from '../looks/frame.ts';
import type { Aspect, Framing } from './clip.ts';

export interface Box extends Size {
  x: number;
  y: number;
}

/** The most that phones and social sites all take. */
const FULL_HD = { shorter: 1080, longer: 1920 };
const HD_SHORTER = 720;
/** For sound, which has no shape of its own. */
export const NO_PICTURE: Size = { width: 1280, height: HD_SHORTER };

/** Of the copy behind a fitted picture. The radius is a share of the frame's shorter side. */
export const BLUR = { radius: 0.04, brightness: 0.75 };

/** H.264 halves the colour's resolution, so it has no odd sizes. */
export function evenSize({ width, height }: Size): Size {
  const even = (length: number): number => Math.max(2, 2 * Math.floor(Math.round(length) / 2));
  return { width: even(width), height: even(height) };
}

/** No larger than it is, nor than `most` allows. */
export function limitedSize({ width, height }: Size, most = FULL_HD): Size {
  const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
  const scale = Math.min(1, most.shorter / shorter, most.longer / longer);
  return evenSize({ width: width * scale, height: height * scale });
}

export function frameSize(picture: Size, aspect: Aspect): Size {
  if (aspect === 'original') return limitedSize(picture);
  const [width = 1, height = 1] = aspect.split(':').map(Number);
  const isSharp = Math.min(picture.width, picture.height) > HD_SHORTER;
  return evenSize(withShorterSide({ width, height }, isSharp ? FULL_HD.shorter : HD_SHORTER));
}

/** Shapes this alike are not worth a border. */
const SAME_SHAPE_WITHIN = 0.02;

export function isSameShape(a: Size, b: Size): boolean {
  return Math.abs(a.width / a.height / (b.width / b.height) - 1) < SAME_SHAPE_WITHIN;
}

/** The picture's box, in the frame's pixels. With a crop, it reaches beyond the frame. */
export function pictureBox(picture: Size, frame: Size, framing: Omit<Framing, 'aspect'>): Box {
  const scales = [frame.width / picture.width, frame.height / picture.height];
  const fills = framing.fit === 'crop' || isSameShape(picture, frame);
  const scale = fills ? Math.max(...scales) : Math.min(...scales);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const focus = fills ? framing.focus : 0.5;
  return { width, height, x: (frame.width - width) * focus, y: (frame.height - height) * focus };
}
