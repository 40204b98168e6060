/** Reads a finished file back as any player would, with none of the engine's own code. */
import * as av from 'node-av/constants';
import {
  avGetCodecName,
  Codec,
  CodecContext,
  FFmpegError,
  FormatContext,
  Frame,
  Packet,
  SoftwareScaleContext,
} from 'node-av/lib';

export interface Picture {
  ms: number;
  width: number;
  height: number;
  /** Red, green and blue in turn. */
  rgb: Uint8Array;
}

function pictureOf(frame: Frame, ms: number): Picture {
  const { width, height } = frame;
  using scaler = new SoftwareScaleContext();
  using rgb = new Frame();
  rgb.alloc();
  Object.assign(rgb, { width, height, format: av.AV_PIX_FMT_RGB24 }).getBuffer(1);
  scaler.getContext(width, height, frame.format, width, height, rgb.format, av.SWS_BILINEAR);
  FFmpegError.throwIfError(scaler.scaleFrameSync(rgb, frame));
  return { ms, width, height, rgb: Uint8Array.from(rgb.data[0].subarray(0, 3 * width * height)) };
}

/** `wanted` picks the pictures to keep, by their number. Sound is the first channel of AAC or MP3. */
export function decode(path: string, wanted: (index: number) => boolean = () => true) {
  const input = new FormatContext();
  FFmpegError.throwIfError(input.openInputSync(path));
  input.findStreamInfoSync();
  const streams = input.streams.map(({ codecpar, metadata, timeBase }) => ({
    codec: avGetCodecName(codecpar.codecId),
    language: metadata?.get('language'),
    tickMs: (1000 * timeBase.num) / timeBase.den,
    rate: codecpar.sampleRate,
    packets: [] as { ms: number; lengthMs: number; data: Buffer }[],
  }));
  const decoders = input.streams.map(({ codecpar, timeBase }) => {
    if (codecpar.codecType > av.AVMEDIA_TYPE_AUDIO) return undefined;
    const [codec, decoder] = [Codec.findDecoder(codecpar.codecId), new CodecContext()];
    decoder.allocContext3(codec);
    decoder.parametersToContext(codecpar);
    decoder.pktTimebase = timeBase;
    FFmpegError.throwIfError(decoder.open2Sync(codec));
    return decoder;
  });

  const pictures: Picture[] = [];
  const samples: Float32Array[] = [];
  let pictureCount = 0;
  using frame = new Frame();
  using packet = new Packet();
  frame.alloc();
  packet.alloc();
  function send(index: number, what: Packet | null) {
    if (!decoders[index]) return;
    FFmpegError.throwIfError(decoders[index].sendPacketSync(what));
    while (decoders[index].receiveFrameSync(frame) >= 0) {
      if (frame.isAudio()) {
        if (frame.format !== av.AV_SAMPLE_FMT_FLTP) continue;
        samples.push(new Float32Array(Uint8Array.from(frame.data[0]).buffer, 0, frame.nbSamples));
      } else if (wanted(pictureCount++)) {
        pictures.push(pictureOf(frame, Number(frame.pts) * streams[index].tickMs));
      }
    }
  }
  while (input.readFrameSync(packet) >= 0) {
    const { tickMs, packets } = streams[packet.streamIndex];
    const [ms, lengthMs] = [packet.pts, packet.duration].map((ticks) => Number(ticks) * tickMs);
    packets.push({ ms, lengthMs, data: Buffer.from(packet.data ?? []) });
    send(packet.streamIndex, packet);
    packet.unref();
  }
  for (const [index, decoder] of decoders.entries()) {
    send(index, null);
    decoder?.freeContext();
  }
  input.closeInputSync();

  const sound = new Float32Array(
    Uint8Array.from(
      Buffer.concat(samples.map((each) => new Uint8Array(each.buffer, 0, each.byteLength))),
    ).buffer,
  );
  return { streams, pictures, pictureCount, sound };
}

export type Colour = [red: number, green: number, blue: number];

/** By shares of the width and the height. */
export function colourAt({ rgb, width, height }: Picture, across: number, down: number): Colour {
  const at = 3 * (Math.floor(down * height) * width + Math.floor(across * width));
  return [rgb[at], rgb[at + 1], rgb[at + 2]];
}

/** How many pixels pass, and the box around them, in shares of the width and the height. */
export function findPixels({ rgb, width, height }: Picture, passes: (colour: Colour) => boolean) {
  const found = { count: 0, left: 1, right: 0, top: 1, bottom: 0 };
  for (let at = 0; at < width * height; at++) {
    if (!passes([rgb[3 * at], rgb[3 * at + 1], rgb[3 * at + 2]])) continue;
    const [x, y] = [(at % width) / width, Math.floor(at / width) / height];
    found.count++;
    [found.left, found.right] = [Math.min(found.left, x), Math.max(found.right, x)];
    [found.top, found.bottom] = [Math.min(found.top, y), Math.max(found.bottom, y)];
  }
  return found;
}

export const isWhite = (colour: Colour) => colour.every((level) => level > 200);
export const isYellow = ([red, green, blue]: Colour) => red > 200 && green > 170 && blue < 120;
