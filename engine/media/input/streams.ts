import {
  AV_DISPOSITION_ATTACHED_PIC,
  AV_DISPOSITION_DEFAULT,
  AV_DISPOSITION_STILL_IMAGE,
  AV_DISPOSITION_TIMED_THUMBNAILS,
  AV_NOPTS_VALUE,
  AVMEDIA_TYPE_AUDIO,
  AVMEDIA_TYPE_VIDEO,
} from 'node-av/constants';
import { avGetCodecName, type IRational, type Stream } from 'node-av/lib';
import { exactRate } from '#core/frames/timecode.ts';
import { FrameRate } from '#core/transcript/model.ts';
import type { SoundTrack } from '../model.ts';

const MAX_LABEL_LENGTH = 100;
const IMAGE_CODECS = ['mjpeg', 'png', 'bmp', 'gif', 'webp'];
const NOT_MOVING = [
  AV_DISPOSITION_ATTACHED_PIC,
  AV_DISPOSITION_STILL_IMAGE,
  AV_DISPOSITION_TIMED_THUMBNAILS,
];

export function codecName(stream: Stream): string {
  return avGetCodecName(stream.codecpar.codecId) ?? 'unknown';
}

/** Equal for streams whose packets can follow one another into one decoder. */
export function codingOf({ codecpar, timeBase }: Stream): string {
  return [codecpar.codecId, tickMs(timeBase), codecpar.extradata?.toString('hex')].join();
}

export function isSound(stream: Stream): boolean {
  return stream.codecpar.codecType === AVMEDIA_TYPE_AUDIO;
}

/** The track that a player would choose. */
export function usualTrackOf(sounds: readonly Stream[]): number {
  return Math.max(
    0,
    sounds.findIndex((sound) => sound.hasDisposition(AV_DISPOSITION_DEFAULT)),
  );
}

/** Cover art is stored as a video stream, but doesn't make a file a video. */
export function isMovingPicture(stream: Stream): boolean {
  if (stream.codecpar.codecType !== AVMEDIA_TYPE_VIDEO) return false;
  if (stream.nbFrames === 1n && IMAGE_CODECS.includes(codecName(stream))) return false;
  return !NOT_MOVING.some((disposition) => stream.hasDisposition(disposition));
}

/** A phone's rate wanders by less than this, and a screen recorder's by more. */
const STEADY_WITHIN = 0.005;

/** The picture's frames a second, unless it has no usual rate. */
export function steadyRate({ avgFrameRate, rFrameRate }: Stream): number | undefined {
  const [average = NaN, base = NaN] = [avgFrameRate, rFrameRate].map(({ num, den }) =>
    exactRate(num / den),
  );
  // An interlaced picture's base rate counts its fields.
  const rate = [base, exactRate(base / 2)].find(
    (each) => Math.abs(each / average - 1) < STEADY_WITHIN,
  );
  return FrameRate.safeParse(rate).data;
}

export function describeTrack(stream: Stream, index: number): SoundTrack {
  const label = (key: string): string | undefined =>
    stream.metadata?.get(key)?.trim().slice(0, MAX_LABEL_LENGTH);
  const language = label('language');
  const title = label('title') ?? label('name');
  return {
    index,
    ...(language && language !== 'und' && { language }),
    ...(title && { title }),
    channels: stream.codecpar.channelLayout.nbChannels,
  };
}

/** The length of one tick of a stream's timestamps. */
export function tickMs({ num, den }: IRational): number {
  return (1000 * num) / den;
}

/** A timestamp in milliseconds and fractions of one, if FFmpeg knows it. */
export function timestampMs(ticks: bigint, msPerTick: number): number | undefined {
  return ticks === AV_NOPTS_VALUE ? undefined : Number(ticks) * msPerTick;
}
