// The filters that take a stored picture to a clip's frame. They are written from numbers alone.
import * as av from 'node-av/constants';
import type { Frame } from 'node-av/lib';
import type { Framing } from '#core/clips/clip.ts';
import { BLUR, evenSize, isSameShape, pictureBox } from '#core/clips/framing.ts';
import type { Size } from '#core/looks/frame.ts';
import { type Orientation, turned } from './shape.ts';

export interface Treatment {
  frame: Size;
  framing: Omit<Framing, 'aspect'>;
  orientation: Orientation;
  /** How much wider a stored pixel is than high. */
  pixelShape: number;
  isInterlaced: boolean;
}

const HDR_TRANSFERS = [av.AVCOL_TRC_SMPTE2084, av.AVCOL_TRC_ARIB_STD_B67];
/** HDR's own white, of 203 nits, stays near white, and highlights of up to 1,000 fit in above it. */
const TONE_MAPPING = [
  'zscale=transfer=linear:npl=203,format=gbrpf32le,zscale=primaries=bt709',
  'tonemap=mobius:param=0.5:peak=4.93:desat=0',
  'zscale=transfer=bt709:matrix=bt709:range=tv,format=yuv420p',
].join();
/** A blur is cheapest on a small copy. */
const BLUR_SHRINKS_BY = 8;

/** What a file leaves unsaid about its colours, players go by its size for. */
export function assumeColours(picture: Frame): void {
  if (HDR_TRANSFERS.includes(picture.colorTrc)) {
    if (picture.colorSpace === av.AVCOL_SPC_UNSPECIFIED)
      picture.colorSpace = av.AVCOL_SPC_BT2020_NCL;
    if (picture.colorPrimaries === av.AVCOL_PRI_UNSPECIFIED)
      picture.colorPrimaries = av.AVCOL_PRI_BT2020;
  } else if (picture.colorSpace === av.AVCOL_SPC_UNSPECIFIED) {
    const isHd = Math.min(picture.width, picture.height) > 576;
    picture.colorSpace = isHd ? av.AVCOL_SPC_BT709 : av.AVCOL_SPC_SMPTE170M;
  }
}

function scaleTo({ width, height }: Size, isHdr = false): string {
  const scale = `scale=${width}:${height}:flags=bicubic`;
  if (isHdr) return `${scale},${TONE_MAPPING}`;
  return `${scale}:out_color_matrix=bt709:out_range=tv,format=yuv420p`;
}

/** Cuts `stored` down to the part of it that shows when the picture fills the frame. */
function cropToFill(stored: Size, shown: Size, frame: Size, focus: number): string {
  const box = pictureBox(shown, frame, { fit: 'crop', focus });
  const [across, down] = [stored.width / box.width, stored.height / box.height];
  const parts = [frame.width * across, frame.height * down, -box.x * across, -box.y * down];
  return `crop=${parts.map((length) => Math.round(length)).join(':')}`;
}

function overBlurredCopy(shown: Size, frame: Size, isHdr: boolean): string {
  const front = evenSize(pictureBox(shown, frame, { fit: 'blur', focus: 0.5 }));
  const small = evenSize({
    width: frame.width / BLUR_SHRINKS_BY,
    height: frame.height / BLUR_SHRINKS_BY,
  });
  const sigma = BLUR.radius * Math.min(small.width, small.height);
  const blur = `${scaleTo(small)},gblur=sigma=${sigma}:steps=2,lutyuv=y=16+(val-16)*${BLUR.brightness}`;
  return [
    `${scaleTo(front, isHdr)},split[front][copy]`,
    `[copy]${cropToFill(front, front, frame, 0.5)},${blur},${scaleTo(frame)}[back]`,
    '[back][front]overlay=(W-w)/2:(H-h)/2',
  ].join(';');
}

/** They end in 8-bit BT.709 with square pixels, whatever `picture` is. */
export function filtersFor(picture: Frame, treatment: Treatment): string {
  const { frame, framing, orientation } = treatment;
  const { width, height } = picture;
  const stored = turned({ width, height }, orientation);
  const shown = turned({ width: width * treatment.pixelShape, height }, orientation);
  const isHdr = HDR_TRANSFERS.includes(picture.colorTrc);
  const fills = framing.fit === 'crop' || isSameShape(shown, frame);
  return [
    treatment.isInterlaced && 'bwdif=mode=send_frame:deint=interlaced',
    orientation.isTransposed && 'transpose=cclock_flip',
    orientation.flipsAcross && 'hflip',
    orientation.flipsDown && 'vflip',
    fills && cropToFill(stored, shown, frame, framing.focus),
    fills ? scaleTo(frame, isHdr) : overBlurredCopy(shown, frame, isHdr),
    'setsar=1',
  ]
    .filter(Boolean)
    .join();
}
