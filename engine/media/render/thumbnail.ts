import * as av from 'node-av/constants';
import { Codec, CodecContext, FFmpegError, type Frame, Packet, Rational } from 'node-av/lib';
import { ClipClock } from '#core/clips/clip-clock.ts';
import { Framing } from '#core/clips/clip.ts';
import { Demuxer } from '../input/demuxer.ts';
import { openUpload } from '../input/upload.ts';
import type { MediaSource, PreparedMedia } from '../model.ts';
import { FilterChain } from './picture/filter-chain.ts';
import { videoScene } from './picture/video-scene.ts';

const LIMITS = { shorter: 108, longer: 192, fps: 30 };
/** Past the black that many videos open with, and still quick to reach in any file. */
const LATEST_MS = 10_000;

function asWebp(frame: Frame): Uint8Array {
  const codec = Codec.findEncoderByName(av.FF_ENCODER_LIBWEBP);
  using encoder = new CodecContext();
  using packet = new Packet();
  encoder.allocContext3(codec);
  const { width, height, format: pixelFormat } = frame;
  Object.assign(encoder, { width, height, pixelFormat, timeBase: new Rational(1, 1) });
  FFmpegError.throwIfError(encoder.open2Sync(codec), 'Starting the WebP encoder');
  packet.alloc();
  encoder.sendFrameSync(frame);
  encoder.sendFrameSync(null);
  FFmpegError.throwIfError(encoder.receivePacketSync(packet), 'Encoding the thumbnail');
  return Uint8Array.from(packet.data ?? []);
}

/** A small WebP image from early in a video. */
export async function makeThumbnail(
  source: MediaSource,
  { durationMs, track }: Pick<PreparedMedia, 'durationMs' | 'track'>,
): Promise<Uint8Array | undefined> {
  using upload = await openUpload(source);
  await using demuxer = await Demuxer.open(upload);
  if (!demuxer.picture) return undefined;

  const clock = new ClipClock([
    { startMs: Math.min(LATEST_MS, durationMs / 3), endMs: durationMs },
  ]);
  const choice = { clock, framing: Framing.parse({}), tracks: [track], most: LIMITS };
  await using scene = videoScene(demuxer, demuxer.picture, choice);
  const { picture, filters } = await scene.frame(0);
  // WebP's colours are those of BT.601.
  const forWebp = `${filters},scale=out_color_matrix=bt601`;
  using chain = new FilterChain(picture, { filters: forWebp, timeBase: { num: 1, den: 1 } });
  for (const input of [picture, null]) {
    for (const frame of chain.filter(input)) return asWebp(frame);
  }
  return undefined;
}
