import type { CaptionPreset } from '../transcript/model.ts';
import type { CheckedCue, Problem } from './checks.ts';

const seconds = (ms: number): string => `${Number((ms / 1000).toFixed(2))} s`;
const linesOf = (count: number): string => (count === 1 ? '1 line' : `${count} lines`);

function speedOf({ maxWordsPerMinute, maxCharactersPerSecond }: CaptionPreset): string {
  return maxWordsPerMinute
    ? `${maxWordsPerMinute} words a minute`
    : `${maxCharactersPerSecond} characters a second`;
}

function gapRule({ minGapMs, minGapFrames, closeGapsUnderMs }: CaptionPreset): string {
  const least = minGapFrames === undefined ? `${minGapMs} ms` : `${minGapFrames} frames`;
  if (!closeGapsUnderMs) return `At least ${least}`;
  return `${minGapMs === 0 ? 'None' : least}, or at least ${seconds(closeGapsUnderMs)}`;
}

interface Wording {
  name: string;
  rule: (preset: CaptionPreset) => string;
  /** What a cue has instead, where one number says it. */
  found?: (cue: CheckedCue) => string;
}

const lasts = ({ startMs, endMs }: CheckedCue): string => seconds(endMs - startMs);

export const PROBLEM_WORDING: Record<Problem, Wording> = {
  overlap: { name: 'Overlaps the next', rule: () => 'One cue at a time' },
  outside: { name: 'Past the end', rule: () => 'Inside the recording' },
  'line-length': {
    name: 'Line too long',
    rule: ({ maxLineLength }) => `At most ${maxLineLength} characters`,
    found: ({ lineLengths }) => `${Math.max(...lineLengths)} characters`,
  },
  lines: {
    name: 'Too many lines',
    rule: ({ maxLines }) => `At most ${linesOf(maxLines)}`,
    found: ({ lines }) => linesOf(lines.length),
  },
  brief: {
    name: 'Too brief',
    rule: ({ minDurationMs }) => `At least ${seconds(minDurationMs)}`,
    found: lasts,
  },
  long: {
    name: 'Stays too long',
    rule: ({ maxDurationMs }) => `At most ${seconds(maxDurationMs)}`,
    found: lasts,
  },
  gap: { name: 'Gap too short', rule: gapRule },
  speed: {
    name: 'Too fast',
    rule: (preset) => `At most ${speedOf(preset)}`,
    found: ({ charactersPerSecond }) =>
      `${Math.ceil(charactersPerSecond * 10) / 10} characters a second`,
  },
  frame: { name: 'Between frames', rule: () => 'Starts and ends on a frame' },
  shot: { name: 'Near a shot change', rule: () => 'On it, or half a second clear' },
};

export function describePreset(preset: CaptionPreset): string {
  if (preset.maxWords)
    return `${preset.maxWords === 1 ? 'One word' : `Up to ${preset.maxWords} words`} at a time, with no gaps`;
  const times = `${seconds(preset.minDurationMs).replace(' s', '')} to ${seconds(preset.maxDurationMs)}`;
  return `${linesOf(preset.maxLines)} of ${preset.maxLineLength} characters, ${times}, ${speedOf(preset)}`;
}
