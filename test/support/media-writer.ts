/** Writes media files in any container and codec, with the faults that real ones have. */
import * as av from 'node-av/constants';
import {
  avChannelLayoutDefault,
  Codec,
  CodecContext,
  Dictionary,
  FFmpegError,
  FormatContext,
  Frame,
  Packet,
  Rational,
  SoftwareResampleContext,
} from 'node-av/lib';

/** The rate of the samples that tests make and compare. */
export const RATE = 16_000;

export interface TrackSpec {
  codec: string;
  channels: Float32Array[];
  rate?: number;
  bitRate?: number;
  /** When the track's first sample plays. */
  startMs?: number;
  /** Packets between these times are left out. */
  lostMs?: [number, number];
  /** Packets between these times are filled with rubbish. */
  damagedMs?: [number, number];
  /** Stretches the timestamps, as a recorder with a wrong clock does. */
  clockSpeed?: number;
  tags?: Record<string, string>;
  isDefault?: boolean;
  options?: Record<string, string | number>;
}

export interface MediaSpec {
  format: string;
  tracks: TrackSpec[];
  picture?: {
    codec: string;
    durationMs: number;
    isCover?: boolean;
    size?: [width: number, height: number];
    frameMs?: number;
    /** Frames a second, as a fraction. */
    rate?: [number, number];
    /** A frame's brightness at a point. By default it is grey. */
    paint?: (frame: number, x: number, y: number) => number;
    /** No picture is stored between these times, as when a recorded screen stands still. */
    stillMs?: [number, number];
    /** More of the encoder's fields, and of each frame's, such as how its colours are coded. */
    fields?: object;
    frameFields?: object;
    /** The first five numbers of the matrix that turns it for showing. */
    matrix?: number[];
  };
  tags?: Record<string, string>;
  options?: Record<string, string | number>;
}

const check = FFmpegError.throwIfError;

export function writeMedia(path: string, spec: MediaSpec): string {
  const output = new FormatContext();
  check(output.allocOutputContext2(null, spec.format, path));
  const packets = [
    ...(spec.picture ? addPicture(output, spec.picture) : []),
    ...spec.tracks.flatMap((track) => addTrack(output, track)),
  ].sort((a, b) => a.timeMs - b.timeMs);

  if (spec.tags) output.metadata = Dictionary.fromObject(spec.tags);
  check(output.openOutputSync());
  check(output.writeHeaderSync(Dictionary.fromObject(spec.options ?? {})), 'header');
  for (const { packet, stream, timeBase } of packets) {
    packet.streamIndex = stream.index;
    packet.rescaleTs(timeBase, stream.timeBase);
    check(output.interleavedWriteFrameSync(packet), 'packet');
  }
  check(output.writeTrailerSync());
  output.closeOutputSync();
  output.freeContext();
  return path;
}

function addStream(output, codecName, configure, makeFrames) {
  const codec = Codec.findEncoderByName(codecName);
  using encoder = new CodecContext();
  encoder.allocContext3(codec);
  configure(encoder, codec);
  if (output.oformat.hasFlags(av.AVFMT_GLOBALHEADER)) {
    encoder.setFlags(av.AV_CODEC_FLAG_GLOBAL_HEADER);
  }
  check(encoder.open2Sync(codec), codecName);

  const { timeBase } = encoder;
  const stream = output.newStream();
  stream.codecpar.fromContext(encoder);
  stream.timeBase = timeBase;

  const packets = [];
  for (const frame of [...makeFrames(encoder), null]) {
    check(encoder.sendFrameSync(frame), codecName);
    frame?.free();
    for (;;) {
      const packet = new Packet();
      packet.alloc();
      if (encoder.receivePacketSync(packet) < 0) break;
      const timeMs = (1000 * Number(packet.dts) * timeBase.num) / timeBase.den;
      packets.push({ packet, stream, timeBase, timeMs });
    }
  }
  return { stream, packets };
}

function addPicture(output, picture: MediaSpec['picture']) {
  const { codec, durationMs, isCover, paint, rate: [frames, seconds] = [25, 1] } = picture;
  const [width, height] = picture.size ?? [176, 144];
  const tickMs = (1000 * seconds) / frames;
  const { frameMs = tickMs, stillMs = [0, 0] } = picture;
  const format = codec === 'mjpeg' ? av.AV_PIX_FMT_YUVJ420P : av.AV_PIX_FMT_YUV420P;
  const ticks = frameMs / tickMs;
  const frameRate = new Rational(frames, seconds * ticks);
  const configure = (encoder) => {
    Object.assign(encoder, { width, height, pixelFormat: format, gopSize: 25 }, picture.fields);
    encoder.timeBase = new Rational(seconds, frames);
    encoder.framerate = frameRate;
    if (codec.startsWith('libvpx')) encoder.setOption('deadline', 'realtime');
    if (codec === 'libx264') encoder.setOption('preset', 'superfast');
  };
  const makeFrames = () =>
    Array.from({ length: isCover ? 1 : durationMs / frameMs }, (_, index) => {
      const frame = new Frame();
      frame.alloc();
      Object.assign(
        frame,
        { width, height, format, pts: BigInt(index * ticks) },
        picture.frameFields,
      );
      check(frame.getBuffer());
      const [brightness] = frame.data.map((plane) => plane.fill(128));
      const [stride] = frame.linesize;
      for (let at = 0; paint && at < stride * height; at++) {
        brightness[at] = paint(index, at % stride, Math.floor(at / stride));
      }
      return frame;
    }).filter((_, index) => index * frameMs < stillMs[0] || index * frameMs >= stillMs[1]);

  const { stream, packets } = addStream(output, codec, configure, makeFrames);
  stream.avgFrameRate = frameRate;
  if (picture.matrix) {
    const matrix = Int32Array.of(...picture.matrix.map((each) => each << 16), 0, 0, 0, 1 << 30);
    stream.codecpar.addCodedSideData(av.AV_PKT_DATA_DISPLAYMATRIX, Buffer.from(matrix.buffer));
  }
  for (const { packet } of packets) packet.duration = BigInt(ticks);
  if (isCover) stream.setDisposition(av.AV_DISPOSITION_ATTACHED_PIC);
  return packets;
}

function addTrack(output, track: TrackSpec) {
  const { rate = RATE, startMs = 0, clockSpeed = 1 } = track;
  const configure = (encoder, codec) => {
    encoder.sampleRate = rate;
    encoder.sampleFormat = codec.sampleFormats[0];
    encoder.channelLayout = avChannelLayoutDefault(track.channels.length);
    encoder.timeBase = new Rational(1, rate);
    encoder.bitRate = BigInt(track.bitRate ?? 64_000);
    if (track.codec === 'aac') encoder.setOption('aac_coder', 'fast');
    for (const [name, value] of Object.entries(track.options ?? {})) encoder.setOption(name, value);
  };
  const { stream, packets } = addStream(output, track.codec, configure, (encoder) =>
    soundFrames(encoder, track.channels, Math.round((startMs * rate) / 1000)),
  );
  if (track.tags) stream.metadata = Dictionary.fromObject(track.tags);
  if (track.isDefault) stream.setDisposition(av.AV_DISPOSITION_DEFAULT);

  const within = (timeMs, [from, to] = [0, 0]) => timeMs >= from && timeMs < to;
  for (const { packet, timeMs } of packets) {
    packet.pts = packet.dts = BigInt(Math.round(Number(packet.pts) * clockSpeed));
    if (within(timeMs, track.damagedMs)) {
      const { pts, duration } = packet;
      packet.data = Buffer.alloc(packet.size, 0x5a);
      Object.assign(packet, { pts, dts: pts, duration, isKeyframe: true });
    }
  }
  return packets.filter(({ timeMs }) => !within(timeMs, track.lostMs));
}

function* soundFrames(encoder, channels: Float32Array[], firstPts: number) {
  const { channelLayout, sampleFormat, sampleRate } = encoder;
  using resampler = new SoftwareResampleContext();
  // prettier-ignore
  check(resampler.allocSetOpts2(
    channelLayout, sampleFormat, sampleRate, channelLayout, av.AV_SAMPLE_FMT_FLTP, RATE,
  ));
  check(resampler.init());
  const planes = channels.map((samples) => Buffer.from(samples.slice().buffer));
  check(resampler.convertSync([], 0, planes, channels[0].length));

  for (let pts = firstPts; ;) {
    const frame = new Frame();
    frame.alloc();
    const nbSamples = encoder.frameSize || 1024;
    Object.assign(frame, { nbSamples, format: sampleFormat, sampleRate, channelLayout });
    check(frame.getBuffer());
    frame.nbSamples = resampler.convertSync(frame.extendedData, nbSamples, null, 0);
    if (frame.nbSamples <= 0) return;
    frame.pts = BigInt(pts);
    pts += frame.nbSamples;
    yield frame;
  }
}
