import { rm } from 'node:fs/promises';
import { encodePeaks } from '#core/media/peaks.ts';
import type { TrackChoice } from '#core/records/transcription.ts';
import type { Notice } from '#core/transcript/model.ts';
import { Refusal } from '../refusal.ts';
import { chooseMix } from './check/choose-mix.ts';
import { notices } from './check/notices.ts';
import { soundsLikeSpeech } from './check/syllables.ts';
import { timingNotices } from './check/timing-notices.ts';
import { refusalAsText } from './input/not-media.ts';
import { probe, type Probe } from './input/probe.ts';
import { openUpload, type Upload } from './input/upload.ts';
import { findOtherSpeech } from './microphones/other-speech.ts';
import { type PassOptions, prepareMicrophones } from './microphones/prepare-microphones.ts';
import type { MediaSource, Mix, PreparedAudio } from './model.ts';
import { planPlayback } from './playback/plan.ts';
import { Progress } from './progress.ts';
import { readTrack, type TrackReading } from './read-track.ts';
import { refusals, TooLong } from './refusals.ts';
import { isPlain, PLAIN_MIX } from './sound/mixer.ts';

/** Amazon Transcribe takes nothing shorter, and no word fits in less. */
const MIN_SOUND_MS = 500;
/** The limit when the caller sets none. A WAV's 32-bit sizes run out at 37 hours. */
const LONGEST_MS = 24 * 60 * 60 * 1000;
/** Each track that is tried costs a pass over the file. */
const MAX_TRACKS_TRIED = 8;

export interface PrepareAudioOptions {
  source: MediaSource;
  /** Receives 16 kHz mono 16-bit WAV with a 44-byte header: on the player's clock, or in turns. */
  wavPath: string;
  /** By default, the usual track, unless only another has speech. */
  track?: TrackChoice;
  maxDurationMs?: number;
  /** Called at most a hundred times, with a fraction that rises to 1. */
  onProgress?: (fraction: number) => void;
}

type Read = (track: number, mix: Mix) => Promise<TrackReading>;

/**
 * Turns any recording into the sound that recognisers take, mending what it can on the way.
 * A healthy file is decoded once. One that needs another track or mix is decoded again.
 *
 * @throws {Refusal} when the file can't be transcribed. Any other error is worth a retry.
 */
export async function prepareAudio(options: PrepareAudioOptions): Promise<PreparedAudio> {
  using upload = await openUpload(options.source);
  try {
    return await prepare(upload, options);
  } catch (error) {
    await rm(options.wavPath, { force: true });
    throw error;
  }
}

async function prepare(upload: Upload, options: PrepareAudioOptions): Promise<PreparedAudio> {
  const { wavPath, track } = options;
  const maxDurationMs = Math.min(options.maxDurationMs ?? Infinity, LONGEST_MS);
  const progress = new Progress(options.onProgress);
  const passes = { wavPath, maxDurationMs, progress };
  const file = await probe(upload);

  let prepared = track === 'all' ? await prepareMicrophones(upload, file, passes) : undefined;
  prepared ??= await prepareOneTrack(upload, file, track, passes);
  progress.finish();
  return prepared.hasVideo && file.frames ? { ...prepared, frames: file.frames } : prepared;
}

async function prepareOneTrack(
  upload: Upload,
  file: Probe,
  choice: TrackChoice | undefined,
  { progress, ...options }: PassOptions,
): Promise<PreparedAudio> {
  const read: Read = (track, mix) =>
    readTrack(upload, { ...options, track, mix, onProgress: progress.nextPass() });

  const onlyTrack = file.tracks.length === 1 ? 0 : undefined;
  const track = typeof choice === 'number' ? choice : onlyTrack;
  const first = await (track === undefined ? findSpeech(file, read) : read(track, PLAIN_MIX));
  if (first.timeline.soundMs === 0) throw refusalAsText(upload.head) ?? refusals.undecodable();
  if (first.timeline.soundMs < MIN_SOUND_MS) throw refusals.tooShort();

  const { mix, channelVoices, notices: mixNotices } = chooseMix(first.levels);
  const reading = isPlain(mix) ? first : await read(first.track, mix);
  const otherSpeech =
    choice === undefined && onlyTrack === undefined
      ? await findOtherSpeech(upload, file.tracks, reading.track, progress.nextPass())
      : [];

  return {
    durationMs: reading.durationMs,
    hasVideo: reading.hasPicture,
    tracks: file.tracks,
    track: reading.track,
    notices: [
      ...(track === undefined ? [trackNotice(file, reading.track, otherSpeech)] : []),
      ...(choice === 'all' ? [notices.oneMicrophone()] : []),
      ...timingNotices(reading),
      ...mixNotices,
    ],
    ...(channelVoices && { channelVoices }),
    mix,
    playback: planPlayback(file, reading, mix),
    peaks: encodePeaks(reading.peaks),
  };
}

/** Reads tracks, the usual one first, until one has speech. If none has, the usual one stands. */
async function findSpeech({ tracks, usualTrack }: Probe, read: Read): Promise<TrackReading> {
  const others = tracks.map(({ index }) => index).filter((index) => index !== usualTrack);
  let firstWithSound: number | undefined;

  for (const track of [usualTrack, ...others].slice(0, MAX_TRACKS_TRIED)) {
    try {
      const reading = await read(track, PLAIN_MIX);
      if (soundsLikeSpeech(reading.levels)) return reading;
      if (reading.timeline.soundMs > 0) firstWithSound ??= track;
    } catch (error) {
      // A track that can't be decoded is no reason to give up on the others.
      if (!(error instanceof Refusal) || error instanceof TooLong) throw error;
    }
  }
  return read(firstWithSound ?? usualTrack, PLAIN_MIX);
}

function trackNotice({ tracks, usualTrack }: Probe, used: number, otherSpeech: number[]): Notice {
  const notice =
    used === usualTrack
      ? notices.severalTracks(tracks.length, used)
      : notices.otherTrack(usualTrack, used);
  return otherSpeech.length > 0 ? notices.withOtherSpeech(notice, otherSpeech) : notice;
}
