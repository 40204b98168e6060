import { FFmpegError } from 'node-av/lib';
import { Refusal } from '../../refusal.ts';
import { soundsLikeTalk } from '../check/syllables.ts';
import type { Upload } from '../input/upload.ts';
import type { SoundTrack } from '../model.ts';
import { Leak, type OwnSound } from './leak.ts';
import { MAX_MICROPHONES } from './limits.ts';
import { levelAt, type Loudness, loudnessOf } from './loudness.ts';
import { findOwnSounds, phrasesOf } from './own-sound.ts';
import { survey } from './survey.ts';

/** All tracks together are searched for this long, since the answer is only a notice. */
const SEARCH_MS = 4 * 60 * 60 * 1000;
/** A mix may have a soft voice at just the level of its own track. */
const UNCHANGED_DB = 3;

function isHeardIn(used: Loudness, sound: OwnSound): boolean {
  const { isMixedIn, gainDb } = new Leak(sound, used);
  return isMixedIn || Math.abs(gainDb) <= UNCHANGED_DB;
}

function hasTalk({ loudness, own }: OwnSound): boolean {
  return phrasesOf(own).some((phrase) =>
    soundsLikeTalk(phrase.map((slice) => levelAt(loudness.levels, slice))),
  );
}

/** The tracks with speech that the one in use lacks. */
export async function findOtherSpeech(
  upload: Upload,
  tracks: SoundTrack[],
  usedTrack: number,
  onProgress: (fraction: number) => void,
): Promise<number[]> {
  const others = tracks.map(({ index }) => index).filter((index) => index !== usedTrack);
  const microphones = [usedTrack, ...others].slice(0, MAX_MICROPHONES).map((track) => ({ track }));
  const untilMs = SEARCH_MS / microphones.length;
  const { readings } = await survey(upload, { microphones, untilMs, onProgress }).catch(
    (error: unknown) => {
      // A fault in a track that wasn't used must not cost the transcript.
      if (error instanceof Refusal || error instanceof FFmpegError) return { readings: [] };
      throw error;
    },
  );

  const sounds = findOwnSounds(readings.map(({ levels }) => loudnessOf(levels)));
  const [used] = sounds;
  return readings.flatMap(({ microphone }, index) => {
    const sound = sounds[index];
    if (!used || !sound || sound === used) return [];
    return hasTalk(sound) && !isHeardIn(used.loudness, sound) ? microphone.track : [];
  });
}
