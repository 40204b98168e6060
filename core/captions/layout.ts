import { cuesOnFrames, presetOnFrames } from '../frames/on-frames.ts';
import type {
  CaptionPreset,
  Cue,
  Frames,
  TimeSpan,
  Transcript,
  Word,
  WordId,
} from '../transcript/model.ts';
import { splitIntoRuns } from '../transcript/runs.ts';
import { chooseCues } from './choose-cues.ts';
import { measureWords } from './slots.ts';
import { timeCues } from './time-cues.ts';
import { lineOpeners } from './wrap-lines.ts';

/** No cue spans a pause of this length. */
export const LONG_PAUSE_MS = 2000;

/** What cues are held to. */
export interface TextRules {
  language: string;
  preset: CaptionPreset;
  frames?: Frames;
}

/** Lays out every word in cues. The words' times must be sound, as `repairWordTimes` leaves them. */
export function layOutCues(
  {
    words,
    language,
    durationMs,
    frames,
  }: Pick<Transcript, 'words' | 'language' | 'durationMs' | 'frames'>,
  preset: CaptionPreset,
): Cue[] {
  return layOutWithin({ startMs: 0, endMs: durationMs }, words, { language, preset, frames });
}

/**
 * Lays out some words in cues that stay inside `room`, which needs a millisecond for each word.
 * Each of the `openers` starts a cue.
 */
export function layOutWithin(
  room: TimeSpan,
  words: readonly Word[],
  rules: TextRules,
  openers?: ReadonlySet<WordId>,
): Cue[] {
  const { language, frames } = rules;
  const preset = presetOnFrames(rules.preset, rules);
  const passages = splitIntoRuns(
    measureWords(words, language),
    (_, slot) => slot.pauseMs >= LONG_PAUSE_MS || openers?.has(slot.word.id) === true,
  );

  const drafts = passages.flatMap((passage, index) => {
    const next = passages[index + 1]?.[0];
    return chooseCues(passage, preset, next ? next.word.startMs - preset.minGapMs : room.endMs);
  });

  const lengthMs = room.endMs - room.startMs;
  const intoRoom = (ms: number): number => Math.min(Math.max(0, ms - room.startMs), lengthMs);
  const spoken = drafts.map(({ first, last, wrapping }) => ({
    startMs: intoRoom(first.word.startMs),
    endMs: intoRoom(last.word.endMs),
    firstWord: first.word.id,
    lastWord: last.word.id,
    breaks: lineOpeners(wrapping).map((slot) => slot.word.id),
    length: last.right - first.left,
  }));
  const cues = timeCues(spoken, preset, lengthMs).map(({ length, startMs, endMs, ...cue }) => ({
    startMs: room.startMs + startMs,
    endMs: room.startMs + endMs,
    ...cue,
  }));
  return cuesOnFrames(cues, preset, { frames, durationMs: room.endMs });
}
