import type { Probe } from '../input/probe.ts';
import type { Mix, PlaybackPlan, Remux } from '../model.ts';
import type { TrackReading } from '../read-track.ts';
import { isPlain } from '../sound/mixer.ts';

type Container = Remux['container'];

/** The codecs that every browser decodes, by the container that they travel in. */
const PICTURE_CONTAINERS: Partial<Record<string, Container>> = {
  h264: 'mp4',
  vp8: 'webm',
  vp9: 'webm',
};
const SOUND_CODECS: Record<Container, string[]> = { mp4: ['aac'], webm: ['opus', 'vorbis'] };
/** Eight bits, with colour at half resolution. */
const PIXEL_FORMATS = ['yuv420p', 'yuvj420p'];
/** Browsers differ over a start that isn't zero, but by no more than the start itself. */
const NEGLIGIBLE_MS = 50;
/** An MP3's clock starts after its encoder's delay, as browsers know: 138 ms at 8 kHz. */
const MAX_MP3_DELAY_MS = 150;

/** Chooses the least work that gives every browser the transcribed sound on the same clock. */
export function planPlayback(file: Probe, reading: TrackReading, mix: Mix): PlaybackPlan {
  const { decoding } = reading;
  const codec = file.soundCodecs[reading.track] ?? '';
  // Browsers stop at a packet that won't decode, except for the tags around an MP3's frames.
  const hasBadPacket = codec !== 'mp3' && (decoding.raggedStart || decoding.raggedEnd);
  const soundIsFine = isPlain(mix) && neededNoMending(reading) && !hasBadPacket;
  const fileIsFine = soundIsFine && playsAsItIs(file, reading);

  if (!reading.hasPicture) {
    const contentType = fileIsFine ? soundFileType(file, codec, reading) : undefined;
    if (contentType) return { kind: 'original', contentType };
    if (!soundIsFine || codec !== 'aac') return { kind: 'audio' };
    return { kind: 'remux', container: 'mp4', copyPicture: false, copySound: true };
  }

  const container = pictureContainer(file);
  if (!container || decoding.spliced) return { kind: 'audio' };
  const copySound = soundIsFine && SOUND_CODECS[container].includes(codec);
  if (fileIsFine && copySound && file.webType === container) {
    return { kind: 'original', contentType: `video/${container}` };
  }
  return { kind: 'remux', container, copyPicture: true, copySound };
}

/** Several microphones become one sound, which is always encoded. */
export function planBlendedPlayback(
  file: Probe,
  readings: Pick<TrackReading, 'decoding'>[],
): PlaybackPlan {
  const container = pictureContainer(file);
  if (!container || readings.some(({ decoding }) => decoding.spliced)) return { kind: 'audio' };
  return { kind: 'remux', container, copyPicture: true, copySound: false };
}

/** Browsers play sound straight through, whatever its timestamps say, so any hole would shift it. */
function neededNoMending({ timeline, decoding, jumpsMs }: TrackReading): boolean {
  return (
    timeline.startMs <= NEGLIGIBLE_MS &&
    timeline.gaps.count === 0 &&
    !timeline.overlapped &&
    !timeline.formatChanged &&
    timeline.maxChannels <= 2 &&
    decoding.damage.count === 0 &&
    !decoding.spliced &&
    jumpsMs.length === 0
  );
}

function playsAsItIs({ format, tracks, originMs }: Probe, { header }: TrackReading): boolean {
  const startsAtZero = Math.abs(originMs) <= (format === 'mp3' ? MAX_MP3_DELAY_MS : NEGLIGIBLE_MS);
  return startsAtZero && header === 'true' && tracks.length === 1;
}

/** Browsers decode FLAC too, but Chromium stops with an error on a seek into its last frames. */
function soundFileType(file: Probe, codec: string, reading: TrackReading): string | undefined {
  if (file.webType === 'mp4' && codec === 'aac') return 'audio/mp4';
  if (file.webType === 'wav' && ['pcm_s16le', 'pcm_s24le'].includes(codec)) return 'audio/wav';
  // Browsers seek in an MP3 by estimating a byte offset, which is right only at a constant rate.
  if (file.format === 'mp3' && codec === 'mp3' && reading.constantBitRate) return 'audio/mpeg';
  return undefined;
}

function pictureContainer({ picture }: Probe): Container | undefined {
  if (!picture || !PIXEL_FORMATS.includes(picture.pixelFormat ?? '')) return undefined;
  return PICTURE_CONTAINERS[picture.codec];
}
