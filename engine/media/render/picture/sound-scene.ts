import { setImmediate } from 'node:timers/promises';
import { colord } from 'colord';
import * as av from 'node-av/constants';
import { Codec, CodecContext, Frame, Packet } from 'node-av/lib';
import type { Box } from '#core/clips/framing.ts';
import { BACKDROP_BRIGHTNESS, hasDarkBars, soundBars } from '#core/clips/sound-bars.ts';
import type { Size } from '#core/looks/frame.ts';
import type { Peaks } from '#core/media/peaks.ts';
import { Refusal } from '../../../refusal.ts';
import { FilterChain } from './filter-chain.ts';
import { assumeColours, filtersFor } from './filters.ts';
import { frameMs, type Scene } from './scene.ts';
import { UPRIGHT, USUAL_RATE } from './shape.ts';

export interface SoundChoice {
  size: Size;
  colour: string;
  image?: Uint8Array;
  peaks: Peaks;
}

const IMAGE_CODECS = [av.AV_CODEC_ID_PNG, av.AV_CODEC_ID_WEBP, av.AV_CODEC_ID_MJPEG];
const MOST_IMAGE_PIXELS = 50_000_000;
/** Video's white, a near black, and no colour. */
const LEVELS = { light: 235, dark: 32, neutral: 128 };

function decodeImage(bytes: Uint8Array): Frame {
  const image = new Frame();
  image.alloc();
  for (const codec of IMAGE_CODECS.map((id) => Codec.findDecoder(id))) {
    using decoder = new CodecContext();
    using packet = new Packet();
    decoder.allocContext3(codec);
    decoder.setOption('max_pixels', MOST_IMAGE_PIXELS);
    decoder.open2Sync(codec);
    packet.alloc();
    packet.data = Buffer.from(bytes);
    decoder.sendPacketSync(packet);
    decoder.sendPacketSync(null);
    if (decoder.receiveFrameSync(image) >= 0) return image;
  }
  throw new Refusal('The backdrop has to be a JPEG, PNG or WebP image of up to 50 megapixels.');
}

function plainImage(colour: string): Frame {
  const { r, g, b } = colord(colour).toRgb();
  const pixels = Buffer.alloc(3 * 16 * 16, Uint8Array.of(r, g, b));
  const image = Frame.fromVideoBuffer(pixels, {
    width: 16,
    height: 16,
    format: av.AV_PIX_FMT_RGB24,
  });
  image.colorSpace = av.AVCOL_SPC_RGB;
  return image;
}

function backdropOf({ size, colour, image }: SoundChoice): Frame {
  using source = image ? decodeImage(image) : plainImage(colour);
  assumeColours(source);
  source.pts = 0n;
  const fitted = filtersFor(source, {
    frame: size,
    framing: { fit: 'crop', focus: 0.5 },
    orientation: UPRIGHT,
    pixelShape: 1,
    isInterlaced: false,
  });
  const dimmed = `lutyuv=y=16+(val-16)*${BACKDROP_BRIGHTNESS}:u=128+(val-128)*${BACKDROP_BRIGHTNESS}:v=128+(val-128)*${BACKDROP_BRIGHTNESS}`;
  const filters = image ? `${fitted},${dimmed}` : fitted;
  using chain = new FilterChain(source, { filters, timeBase: { num: 1, den: 1 } });
  const [result] = chain.filter(source);
  const backdrop = result?.clone();
  if (!backdrop) throw new Error('The backdrop gave no frame.');
  return backdrop;
}

/** Paints a bar with round ends and smooth edges on one plane, whose pixels are `scale` wide. */
function paintBar(plane: Buffer, stride: number, scale: number, bar: Box, level: number): void {
  const radius = bar.width / 2 / scale;
  const middleX = bar.x / scale + radius;
  const [top, bottom] = [bar.y / scale + radius, (bar.y + bar.height) / scale - radius];
  for (let y = Math.floor(top - radius); y < bottom + radius; y++) {
    const down = Math.max(0, top - y - 0.5, y + 0.5 - bottom);
    for (let x = Math.floor(middleX - radius); x < middleX + radius; x++) {
      const across = x + 0.5 - middleX;
      const cover = Math.min(1, radius + 0.5 - Math.sqrt(across * across + down * down));
      const before = plane[y * stride + x] ?? 0;
      if (cover > 0) plane[y * stride + x] = before + cover * (level - before);
    }
  }
}

/** A picture for sound that has none: its waveform, over a colour or an image. */
export function soundScene(choice: SoundChoice): Scene {
  const { size, peaks } = choice;
  const backdrop = backdropOf(choice);
  const picture = new Frame();
  picture.alloc();
  const brightness = hasDarkBars(choice.colour, !!choice.image) ? LEVELS.dark : LEVELS.light;

  return {
    size,
    rate: USUAL_RATE,
    async frame(index) {
      // Nothing here waits for a file, and signals and progress need their turn.
      await setImmediate();
      picture.unref();
      picture.ref(backdrop);
      picture.makeWritable();
      const bars = soundBars(peaks, size, index * frameMs({ rate: USUAL_RATE }));
      for (const [at, plane] of (picture.data ?? []).slice(0, 3).entries()) {
        const [scale, level] = at === 0 ? [1, brightness] : [2, LEVELS.neutral];
        const stride = picture.linesize[at] ?? 0;
        for (const bar of bars) paintBar(plane, stride, scale, bar, level);
      }
      return { picture, filters: 'null' };
    },
    [Symbol.asyncDispose]() {
      picture.free();
      backdrop.free();
      return Promise.resolve();
    },
  };
}
