import { srtClock } from './srt-clock.ts';
import { readSrtText } from './srt-text.ts';
import { LINE_END, type Subtitles } from './subtitles.ts';

/** SRT has no specification. Hours and fractions go missing, and any mark comes before the latter. */
const TIMESTAMP = String.raw`(?:(\d{1,6}): ?)?([0-5]?\d): ?([0-5]?\d)(?:[,.:;] ?(\d+))?`;
/** Word processors turn the arrow's hyphens into a dash. */
const ARROW = String.raw`\s*(?:[-–—]{1,3} ?>|→)\s*`;
const TIMINGS = new RegExp(
  String.raw`^(?:\d+\s+)?${TIMESTAMP}${ARROW}${TIMESTAMP}(\s+[a-z]\w*:\S.*)?$`,
  'i',
);

/** Meant as a cue's times, whether or not they can be read. */
const LOOKS_LIKE_TIMINGS = /^-?\w+:\w+[:,.]\S*\s*-+>|^\S*\s*-->\s*-?\w+:\w+[:,.]/;
const CUE_NUMBER = /^\d+$/;

const LINE_BREAK = /<(?:br|BR)\s*\/?>|\\N/g;

/** `fps` is for a file whose times end in frames. */
export function readSrt(text: string, fps?: number): Subtitles {
  // Files that were joined end to end have byte-order marks inside, which `trim` takes away.
  const lines = text.split(LINE_END).map((line) => line.trim());
  const starts = [...lines.keys()].filter((index) => startsCue(lines, index));
  const isNumbered = starts.some((start) => isCueNumber(lines, start - 1));

  const { timeOf, ...clock } = srtClock(
    starts.map((start) => lines[start] ?? ''),
    fps,
  );
  const subtitles: Subtitles = { cues: [], unreadableLines: [], ...clock };
  for (const [position, start] of starts.entries()) {
    const timings = TIMINGS.exec(lines[start] ?? '');
    if (!timings) {
      subtitles.unreadableLines.push(start + 1);
      continue;
    }

    const next = starts[position + 1];
    const body = lines.slice(start + 1, next);
    const markup = (next === undefined ? body : withoutNextNumber(body, isNumbered)).join('\n');
    const { hasOtherStyling, ...content } = readSrtText(markup.replace(LINE_BREAK, '\n'));
    const [startMs, endMs] = [timeOf(timings.slice(1, 5)), timeOf(timings.slice(5, 9))];
    subtitles.cues.push({ line: start + 1, startMs, endMs, ...content });
    subtitles.hasOtherStyling ||= hasOtherStyling || timings[9] !== undefined;
  }
  return subtitles;
}

/** Cues are found by their times, since numbers and blank lines are often missing or doubled. */
function startsCue(lines: readonly string[], index: number): boolean {
  const line = lines[index] ?? '';
  if (TIMINGS.test(line) || LOOKS_LIKE_TIMINGS.test(line)) return true;
  // Whatever follows a cue's number ought to be its times.
  return line !== '' && isCueNumber(lines, index - 1);
}

/** A number that opens a block. */
function isCueNumber(lines: readonly string[], index: number): boolean {
  return CUE_NUMBER.test(lines[index] ?? '') && (lines[index - 1] ?? '') === '';
}

/** What lies between two cues' times ends with the second one's number, if it has one. */
function withoutNextNumber(body: readonly string[], isNumbered: boolean): readonly string[] {
  const last = body.findLastIndex((line) => line !== '');
  if (!CUE_NUMBER.test(body[last] ?? '')) return body;

  const touchesTimes = last === body.length - 1;
  const followsText = body.slice(0, last).some((line) => line !== '');
  const opensBlock = body[last - 1] === '';
  // Otherwise it is the cue's own text, such as a year.
  const isNumber = touchesTimes ? opensBlock || isNumbered : opensBlock && followsText;
  return isNumber ? body.slice(0, last) : body;
}
