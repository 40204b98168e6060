import * as av from 'node-av/constants';
import { Rational } from 'node-av/lib';
import type { Coding } from '../../output/encoder.ts';
import type { Scene } from './scene.ts';

export type Quality = 'render' | 'preview';

const SECONDS_BETWEEN_KEYFRAMES = 2;
/** In bits a second. A long render gets less, so that it fits a function's disk. */
const BIT_RATES = { most: 12_000_000, least: 4_000_000, preview: 700_000 };
const MOST_BITS = 8 * 7_000_000_000;

/** The same for each part of a render, so that they can be joined without encoding again. */
export function h264(
  { size, rate }: Pick<Scene, 'size' | 'rate'>,
  quality: Quality,
  durationMs: number,
): Coding {
  const affordable = Math.round((1000 * MOST_BITS) / durationMs);
  const maxrate =
    quality === 'preview'
      ? BIT_RATES.preview
      : Math.max(BIT_RATES.least, Math.min(BIT_RATES.most, affordable));
  return {
    name: av.FF_ENCODER_LIBX264,
    fields: {
      ...size,
      pixelFormat: av.AV_PIX_FMT_YUV420P,
      sampleAspectRatio: new Rational(1, 1),
      timeBase: new Rational(rate.den, rate.num),
      framerate: rate,
      gopSize: Math.round((SECONDS_BETWEEN_KEYFRAMES * rate.num) / rate.den),
      colorSpace: av.AVCOL_SPC_BT709,
      colorPrimaries: av.AVCOL_PRI_BT709,
      colorTrc: av.AVCOL_TRC_BT709,
      colorRange: av.AVCOL_RANGE_MPEG,
      threadCount: 0,
    },
    options: {
      preset: 'veryfast',
      crf: quality === 'preview' ? 28 : 21,
      maxrate,
      bufsize: 2 * maxrate,
      // A broadcast's own closed captions would come out scrambled by cuts.
      a53cc: 0,
      'x264-params': 'stitchable=1',
    },
  };
}
