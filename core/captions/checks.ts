import type {
  CaptionPreset,
  CaptionTrack,
  Cue,
  TimeSpan,
  Transcript,
  Word,
} from '../transcript/model.ts';
import { cueIndexOf, wordsOf } from '../transcript/positions.ts';
import { type SharedEnds, sharedEnds } from '../transcript/shared-ends.ts';
import { cueLines } from './render-cues.ts';
import { textLengthIn } from './text-length.ts';

export const PROBLEMS = [
  'overlap',
  'outside',
  'line-length',
  'lines',
  'brief',
  'long',
  'gap',
  'speed',
] as const;
export type Problem = (typeof PROBLEMS)[number];

/** A cue with its text, its measures and the limits of its track's preset that it breaks. */
export interface CheckedCue extends TimeSpan {
  cue: Cue;
  words: Word[];
  lines: string[];
  lineLengths: number[];
  charactersPerSecond: number;
  /** An overlap or a short gap is laid to the earlier of the two cues. */
  problems: Problem[];
}

type Surroundings = Pick<Transcript, 'language' | 'durationMs'> & Pick<CaptionTrack, 'preset'>;

interface Check {
  transcript: Transcript;
  cues: readonly Cue[];
  checked: CheckedCue[];
}

const NOTHING_SHARED: SharedEnds = { head: 0, tail: 0 };

/** Each track's last check. A track is a new object after an edit, but its preset is not. */
const lastChecks = new WeakMap<CaptionPreset, Check>();

/**
 * Checks every cue of a track. Those before and after an edit give the same objects as last time,
 * so this is quick enough for each keystroke, and a view can tell which cues changed.
 */
export function checkCues(transcript: Transcript, { cues, preset }: CaptionTrack): CheckedCue[] {
  const { words, language, durationMs } = transcript;
  const last = lastChecks.get(preset);
  const { head, tail } = last ? untouchedSince(last, transcript, cues) : NOTHING_SHARED;

  const surroundings = { language, durationMs, preset };
  const afresh = cues.slice(head, cues.length - tail).map((cue, offset) => {
    const nextStartMs = cues[head + offset + 1]?.startMs ?? Infinity;
    return checkCue(cue, wordsOf(words, cue), nextStartMs, surroundings);
  });
  const known = last?.checked ?? [];
  const checked = known.slice(0, head).concat(afresh, known.slice(known.length - tail));
  lastChecks.set(preset, { transcript, cues, checked });
  return checked;
}

/** How many cues at each end have the same times, words and next cue as at the last check. */
function untouchedSince(last: Check, transcript: Transcript, cues: readonly Cue[]): SharedEnds {
  const { words, language, durationMs } = last.transcript;
  if (language !== transcript.language || durationMs !== transcript.durationMs)
    return NOTHING_SHARED;

  const sameCues = sharedEnds(last.cues, cues);
  const sameWords = sharedEnds(words, transcript.words);
  const cueAt = (position: number): number => cueIndexOf(transcript.words, cues, position);
  const head = Math.max(0, Math.min(sameCues.head - 1, cueAt(sameWords.head)));
  const afterWords = cues.length - 1 - cueAt(transcript.words.length - sameWords.tail);
  return { head, tail: Math.max(0, Math.min(sameCues.tail, afterWords)) };
}

function checkCue(
  cue: Cue,
  words: Word[],
  nextStartMs: number,
  { language, durationMs, preset }: Surroundings,
): CheckedCue {
  const { startMs, endMs } = cue;
  const lines = cueLines(words, cue);
  const lineLengths = lines.map(textLengthIn(language));
  const length = lineLengths.reduce((sum, lineLength) => sum + lineLength, 0);
  const charactersPerSecond = (1000 * length) / (endMs - startMs);

  const has: Record<Problem, boolean> = {
    overlap: endMs > nextStartMs,
    outside: endMs > durationMs,
    'line-length': lineLengths.some((lineLength) => lineLength > preset.maxLineLength),
    lines: lines.length > preset.maxLines,
    brief: endMs - startMs < preset.minDurationMs,
    long: endMs - startMs > preset.maxDurationMs,
    gap: endMs <= nextStartMs && nextStartMs - endMs < preset.minGapMs,
    speed: charactersPerSecond > preset.maxCharactersPerSecond,
  };
  const problems = PROBLEMS.filter((problem) => has[problem]);
  return { cue, startMs, endMs, words, lines, lineLengths, charactersPerSecond, problems };
}

export function countProblems(cues: readonly CheckedCue[]): number {
  return cues.reduce((count, { problems }) => count + problems.length, 0);
}

/** The nearest cue with a problem after or before `index`, going round the end, or -1. */
export function nextProblem(
  cues: readonly CheckedCue[],
  index: number,
  direction: 1 | -1,
  kind?: Problem,
): number {
  for (let steps = 1; steps <= cues.length; steps++) {
    const candidate = (index + direction * steps + cues.length) % cues.length;
    const problems = cues[candidate]?.problems ?? [];
    if (kind ? problems.includes(kind) : problems.length > 0) return candidate;
  }
  return -1;
}
