import { presetOnFrames, ROUNDING_MS } from '../frames/on-frames.ts';
import { missesShot } from '../frames/shots.ts';
import { nearestFrameMs } from '../frames/timecode.ts';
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
import { isPlaced } from './placement.ts';
import { cueLines } from './render-cues.ts';
import { mayOverlap, MOST_AT_ONCE } from './structure.ts';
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
  'frame',
  'shot',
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

type Surroundings = Pick<Transcript, 'language' | 'durationMs' | 'frames'> &
  Pick<CaptionTrack, 'preset'>;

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
  const { words, language, durationMs, frames } = transcript;
  const last = lastChecks.get(preset);
  const { head, tail } = last ? untouchedSince(last, transcript, cues) : NOTHING_SHARED;

  const surroundings = { language, durationMs, frames, preset: presetOnFrames(preset, transcript) };
  const afresh = cues
    .slice(head, cues.length - tail)
    .map((cue, offset) =>
      checkCue(cue, wordsOf(words, cue), nextInLayer(cues, head + offset), surroundings),
    );
  const known = last?.checked ?? [];
  const checked = known.slice(0, head).concat(afresh, known.slice(known.length - tail));
  lastChecks.set(preset, { transcript, cues, checked });
  return checked;
}

/** The first of the cues after this one that it isn't meant to overlap. */
function nextInLayer(cues: readonly Cue[], index: number): Cue | undefined {
  const cue = cues[index];
  for (let at = index + 1; cue && at <= index + MOST_AT_ONCE; at++) {
    const next = cues[at];
    if (!next || !mayOverlap(cue, next)) return next;
  }
  return undefined;
}

/** The first cue whose check depends on the one at `index`. */
function firstThatLooksAt(cues: readonly Cue[], index: number): number {
  const before = cues.slice(Math.max(0, index - MOST_AT_ONCE), index);
  const hasLayers = before.some((cue) => mayOverlap(cue, before[0] ?? cue));
  return index - (hasLayers ? before.length : 1);
}

/** How many cues at each end have the same times, words and next cue as at the last check. */
function untouchedSince(last: Check, transcript: Transcript, cues: readonly Cue[]): SharedEnds {
  const { words } = last.transcript;
  const surroundings = ['language', 'durationMs', 'frames'] as const;
  if (surroundings.some((part) => last.transcript[part] !== transcript[part]))
    return NOTHING_SHARED;

  const sameCues = sharedEnds(last.cues, cues);
  const sameWords = sharedEnds(words, transcript.words);
  const cueAt = (position: number): number => cueIndexOf(transcript.words, cues, position);
  const head = Math.max(0, Math.min(firstThatLooksAt(cues, sameCues.head), cueAt(sameWords.head)));
  const afterWords = cues.length - 1 - cueAt(transcript.words.length - sameWords.tail);
  return { head, tail: Math.max(0, Math.min(sameCues.tail, afterWords)) };
}

function checkCue(
  cue: Cue,
  words: Word[],
  next: Cue | undefined,
  { language, durationMs, frames, preset }: Surroundings,
): CheckedCue {
  const { startMs, endMs } = cue;
  const lines = cueLines(words, cue);
  const lineLengths = lines.map(textLengthIn(language));
  const length = lineLengths.reduce((sum, lineLength) => sum + lineLength, 0);
  const charactersPerSecond = (1000 * length) / (endMs - startMs);

  const shownMs = endMs - startMs;
  const gapMs = (next?.startMs ?? Infinity) - endMs;
  const slackMs = frames ? ROUNDING_MS : 0;
  const isAwkwardGap =
    gapMs > preset.minGapMs + slackMs && gapMs < (preset.closeGapsUnderMs ?? 0) - slackMs;
  const isOffFrame = (ms: number): boolean =>
    Math.abs(nearestFrameMs(ms, frames) - ms) > ROUNDING_MS;

  const has: Record<Problem, boolean> = {
    overlap: gapMs < 0,
    outside: endMs > durationMs,
    'line-length': lineLengths.some((lineLength) => lineLength > preset.maxLineLength),
    lines: lines.length > preset.maxLines,
    brief: shownMs < preset.minDurationMs - slackMs,
    // A sign stays for as long as it is in the picture.
    long: shownMs > preset.maxDurationMs + slackMs && !isPlaced(cue),
    gap: (gapMs >= 0 && gapMs < preset.minGapMs - slackMs) || isAwkwardGap,
    speed: shownMs < readingMs(words, length, preset) - slackMs,
    frame: isOffFrame(startMs) || isOffFrame(endMs),
    shot: frames !== undefined && missesShot(cue, frames, preset),
  };
  const problems = PROBLEMS.filter((problem) => has[problem]);
  return { cue, startMs, endMs, words, lines, lineLengths, charactersPerSecond, problems };
}

/** How long a cue of these words, and this many characters, takes to read. */
export function readingMs(words: readonly Word[], length: number, preset: CaptionPreset): number {
  if (!preset.maxWordsPerMinute) return (1000 * length) / preset.maxCharactersPerSecond;
  const count = words.filter(({ text }) => /[\p{L}\p{N}]/u.test(text)).length;
  return (60_000 * count) / preset.maxWordsPerMinute;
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
