import { parseTime } from '../formats/timecode.ts';
import type { Chapter } from '../records/automation-run.ts';
import { MAX_TITLE_LENGTH, MOST_CHAPTERS } from '../records/outline.ts';
import { shortTime, TIME } from './moments.ts';

/** YouTube shows chapters if the first is at 0:00, there are three, and each lasts ten seconds. */
export const YOUTUBE_LEAST_CHAPTERS = 3;
export const LEAST_CHAPTER_MS = 10_000;

const TIME_OR_SPAN = String.raw`(?<time>${TIME})(?:\.\d+)?(?:[\])]?\s*[-–]\s*[[(]?${TIME})?`;
const IN_BRACKETS = String.raw`[[(]${TIME_OR_SPAN}[\])]`;
/** Such as "Chapter 2:". */
const NUMBERING = String.raw`(?:\p{L}+ \d+[\s:.–—-]+)?`;
const LIST_MARK = /^\s*(?:[-•#]+|\d+[.)])\s/;

/** The first that fits is taken. A time in the middle of a line is part of what the line says. */
const FORMS = [
  String.raw`^${NUMBERING}${IN_BRACKETS}(?<title>.*)`,
  String.raw`^(?<title>.*)${IN_BRACKETS}$`,
  String.raw`^${NUMBERING}${TIME_OR_SPAN}(?<title>[\s:–—-].*)`,
  String.raw`^(?<title>.*(?:[:–—-]\s|\s\s))\s*${TIME_OR_SPAN}$`,
].map((form) => new RegExp(form, 'u'));

/** Models number, bullet and embolden their lines, and put the time at either end. */
function chapterIn(line: string): Chapter | undefined {
  // YouTube refuses a description that has angle brackets.
  const plain = line
    .replace(/[*`<>]/g, '')
    .replaceAll('|', ' ')
    .replace(LIST_MARK, '')
    .trim();
  const { time = '', title: rest = '' } =
    FORMS.map((form) => form.exec(plain)).find(Boolean)?.groups ?? {};
  const startMs = parseTime(time);
  const title = rest.replace(/^[\s:–—-]+|[\s:–—-]+$/g, '');
  if (startMs === undefined || title === '') return undefined;
  return { startMs, title: Array.from(title).slice(0, MAX_TITLE_LENGTH).join('') };
}

/** The chapters in a model's answer, mended so that they start at 0:00 and none is too short. */
export function readChapters(answer: string, durationMs: number): Chapter[] {
  const [first, ...rest] = answer
    .split('\n')
    .flatMap((line) => chapterIn(line) ?? [])
    .filter(({ startMs }) => startMs <= durationMs)
    .sort((a, b) => a.startMs - b.startMs);
  if (!first) return [];

  // Where there are too many, short ones are merged all along, and the end is never left without.
  const leastMs = Math.max(
    LEAST_CHAPTER_MS,
    rest.length >= MOST_CHAPTERS ? durationMs / MOST_CHAPTERS : 0,
  );
  const chapters = [{ ...first, startMs: 0 }];
  for (const chapter of rest) {
    const sinceLastMs = chapter.startMs - (chapters.at(-1)?.startMs ?? 0);
    if (Math.min(sinceLastMs, durationMs - chapter.startMs) >= leastMs) chapters.push(chapter);
  }
  return chapters;
}

/** As they are pasted into a video's description. */
export function chaptersForYouTube(chapters: readonly Chapter[]): string {
  return chapters.map(({ startMs, title }) => `${shortTime(startMs)} ${title}`).join('\n');
}
