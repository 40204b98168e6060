import { encodePeaks } from '#core/media/peaks.ts';
import type { Notice } from '#core/transcript/model.ts';
import { mixAmong } from '../check/choose-mix.ts';
import { notices } from '../check/notices.ts';
import { timingNotices } from '../check/timing-notices.ts';
import type { Probe } from '../input/probe.ts';
import type { Upload } from '../input/upload.ts';
import type { Microphone, PreparedAudio } from '../model.ts';
import { planBlendedPlayback } from '../playback/plan.ts';
import type { Progress } from '../progress.ts';
import { refusals, TooLong } from '../refusals.ts';
import { MAX_MICROPHONE_MS, MAX_MICROPHONES } from './limits.ts';
import { loudnessOf, topDb } from './loudness.ts';
import { findOwnSounds } from './own-sound.ts';
import { planTurns } from './plan-turns.ts';
import { type MicrophoneReading, survey, type Survey } from './survey.ts';
import { writeTurns } from './write-turns.ts';

/** Someone who joins late is no fault, and nor are many channels when each is taken alone. */
const EXPECTED_NOTICES = ['late-start', 'channels-mixed'];

export interface PassOptions {
  wavPath: string;
  maxDurationMs: number;
  progress: Progress;
}

/** Field recorders and podcast desks put their microphones in the channels of one track. */
function microphonesOf({ tracks }: Probe): Microphone[] {
  if (tracks.length > 1) return tracks.map(({ index }) => ({ track: index }));
  return Array.from({ length: tracks[0]?.channels ?? 0 }, (_, channel) => ({ track: 0, channel }));
}

async function surveyWithinLimits(
  upload: Upload,
  microphones: Microphone[],
  { maxDurationMs, progress }: PassOptions,
): Promise<Survey> {
  if (microphones.length > MAX_MICROPHONES) throw refusals.tooManyMicrophones(MAX_MICROPHONES);
  const untilMs = Math.min(maxDurationMs, MAX_MICROPHONE_MS / microphones.length);
  const found = await survey(upload, { microphones, untilMs, onProgress: progress.nextPass() });
  if (found.isWhole) return found;
  if (untilMs === maxDurationMs) throw new TooLong(maxDurationMs);
  throw refusals.microphonesTooLong(MAX_MICROPHONE_MS);
}

/** One of each kind. */
function mendsOf(readings: MicrophoneReading[]): Notice[] {
  const all = readings.flatMap(timingNotices);
  return all
    .filter(({ code }) => !EXPECTED_NOTICES.includes(code))
    .filter((notice) => notice === all.find(({ code }) => code === notice.code));
}

/**
 * Takes each microphone as a speaker. The WAV gets their turns one after another, so that any
 * recogniser hears one voice at a time, and no silence or bleed. Gives nothing, and writes
 * nothing, unless two or more have sound of their own.
 */
export async function prepareMicrophones(
  upload: Upload,
  file: Probe,
  options: PassOptions,
): Promise<PreparedAudio | undefined> {
  const all = microphonesOf(file);
  if (all.length < 2) return undefined;
  const { readings, durationMs, hasPicture } = await surveyWithinLimits(upload, all, options);

  const sounds = findOwnSounds(readings.map(({ levels }) => loudnessOf(levels)));
  const speakers = readings.flatMap((reading, index) => {
    const sound = sounds[index];
    return sound && sound.own.length > 0 ? { ...reading, ...sound } : [];
  });
  const loudestDb = Math.max(...speakers.map(({ loudness, own }) => topDb(loudness, own)));
  const microphones = speakers.map(({ microphone, levels, loudness, own }) => ({
    ...microphone,
    mix: mixAmong(levels, topDb(loudness, own), loudestDb),
  }));
  const [first, second] = microphones;
  if (!first || !second) return undefined;

  const turns = planTurns(speakers);
  const { wavPath, progress } = options;
  const onProgress = progress.nextPass();
  const peaks = await writeTurns(upload, { microphones, turns, durationMs, wavPath, onProgress });
  const leftOut = all.filter((each) => !speakers.some(({ microphone }) => microphone === each));
  return {
    durationMs,
    hasVideo: hasPicture,
    tracks: file.tracks,
    track: first.track,
    mix: first.mix,
    microphones,
    turns,
    notices: [notices.speakersByMicrophone(microphones, leftOut), ...mendsOf(speakers)],
    playback: planBlendedPlayback(file, speakers),
    peaks: encodePeaks(peaks),
  };
}
