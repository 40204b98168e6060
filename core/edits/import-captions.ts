import { UNKNOWN_LANGUAGE } from '../languages.ts';
import type { Cue, Speaker, Transcript, Word } from '../transcript/model.ts';
import { wordsOf } from '../transcript/positions.ts';
import { countWhile } from '../transcript/runs.ts';
import { foldWord } from '../transcript/text.ts';
import { alignWords } from './align.ts';
import { MAX_WORDS } from './edit.ts';
import { EditRefused } from './refusal.ts';
import { trackOf } from './track-access.ts';
import { reflowed } from './tracks.ts';

/** A cue with fewer of its words heard in its time than this is other text, or out of step. */
const MIN_SHARE_HEARD = 0.5;

/**
 * Replaces the text with an imported file's, and one track's cues with the file's own. Other tracks
 * are laid out again. Where a cue says what was heard at its time, its words keep the heard times.
 */
export function importCaptions(
  transcript: Transcript,
  trackId: string,
  file: Transcript,
): Transcript {
  // The speakers that were heard stay, but the file's text gains no dashes from them.
  const cues = (file.tracks[0]?.cues ?? []).map((cue): Cue =>
    cue.breaks.length > 0 && file.speakers.length === 0 ? { ...cue, undashed: true } : cue,
  );
  if (cues.length === 0) throw new EditRefused('The file has no cues.');
  if (file.words.length > MAX_WORDS) {
    throw new EditRefused(`The file has more than ${MAX_WORDS.toLocaleString('en')} words.`);
  }

  const namesSpeakers = file.speakers.length > 0;
  const words = cues.flatMap((cue, index) => {
    const heard = heardDuring(transcript.words, cue, cues[index + 1]);
    return withHeardTimes(wordsOf(file.words, cue), heard, namesSpeakers);
  });

  const isOtherText = !isMostlyAmong(file.words, transcript.words);
  const imported = {
    ...transcript,
    language:
      isOtherText && file.language !== UNKNOWN_LANGUAGE ? file.language : transcript.language,
    speakers: namesSpeakers ? file.speakers : speakersOf(words, transcript.speakers),
    words: inOrder(words),
    review: [],
  };
  const target = trackOf(transcript, trackId);
  const tracks = transcript.tracks.map((track) => ({
    ...track,
    voices: file.tracks[0]?.voices,
    cues:
      track === target ? cues : reflowed(imported, cues, track.preset, { keepHandTimed: false }),
  }));
  return { ...imported, tracks };
}

function heardDuring(words: readonly Word[], cue: Cue, next: Cue | undefined): Word[] {
  const countBefore = (ms: number): number =>
    countWhile(words, (word) => (word.startMs + word.endMs) / 2 < ms);
  return words.slice(countBefore(cue.startMs), countBefore(next?.startMs ?? cue.endMs));
}

function isMostlyAmong(written: readonly Word[], heard: readonly Word[]): boolean {
  const known = new Set(heard.map((word) => foldWord(word.text)));
  const found = written.filter((word) => known.has(foldWord(word.text)));
  return found.length >= written.length * MIN_SHARE_HEARD;
}

function withHeardTimes(written: Word[], heard: Word[], keepsSpeakers: boolean): Word[] {
  const [first, last] = [heard[0], heard.at(-1)];
  if (!first || !last) return written;

  const typed = written.map((word) => ({ ...word, opensLine: false }));
  const room = { startMs: first.startMs, endMs: last.endMs };
  const timed = isMostlyAmong(written, heard)
    ? alignWords(heard, typed, { room, newId: () => 0 }).flat()
    : written.map((word) => ({ ...word, speaker: first.speaker }));

  return written.map((word, index) => {
    const { startMs, endMs, speaker } = timed[index] ?? word;
    return { ...word, startMs, endMs, ...(!keepsSpeakers && speaker !== undefined && { speaker }) };
  });
}

/** Heard times and the file's may cross where two cues meet. */
function inOrder(words: readonly Word[]): Word[] {
  let earliestMs = 0;
  return words.map((word) => {
    const startMs = Math.max(word.startMs, earliestMs);
    earliestMs = Math.max(word.endMs, startMs);
    return { ...word, startMs, endMs: earliestMs };
  });
}

function speakersOf(words: readonly Word[], known: readonly Speaker[]): Speaker[] {
  const ids = new Set(words.map((word) => word.speaker));
  return known.filter(({ id }) => ids.has(id));
}
