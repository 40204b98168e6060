import {
  chaptersForYouTube,
  LEAST_CHAPTER_MS,
  YOUTUBE_LEAST_CHAPTERS,
} from '../../language-model/chapters.ts';
import type { Chapter } from '../../records/automation-run.ts';
import { timecode } from '../timecode.ts';

function withEnds(
  chapters: readonly Chapter[],
  durationMs: number,
): (Chapter & { endMs: number })[] {
  return chapters.map((chapter, index) => ({
    ...chapter,
    endMs: chapters[index + 1]?.startMs ?? durationMs,
  }));
}

/** For a player's `<track kind="chapters">`. */
export function writeChapterVtt(chapters: readonly Chapter[], durationMs: number): string {
  const cues = withEnds(chapters, durationMs).map(({ startMs, endMs, title }) => {
    const text = title.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
    return `${timecode(startMs)} --> ${timecode(endMs)}\n${text}\n`;
  });
  return ['WEBVTT\n', ...cues].join('\n');
}

/** The lines for a video's description, and why YouTube would ignore them, if it would. */
export function writeChapterList(
  chapters: readonly Chapter[],
  durationMs: number,
): { text: string; problem: string | undefined } {
  // YouTube refuses a description that has angle brackets.
  const text = chaptersForYouTube(chapters).replaceAll('<', '‹').replaceAll('>', '›');
  const problems = [
    (chapters[0]?.startMs ?? 0) >= 1000 && 'the first starts at 0:00',
    chapters.length < YOUTUBE_LEAST_CHAPTERS && `there are at least ${YOUTUBE_LEAST_CHAPTERS}`,
    withEnds(chapters, durationMs).some(
      ({ startMs, endMs }) => endMs - startMs < LEAST_CHAPTER_MS,
    ) && 'each lasts ten seconds',
  ].filter((problem) => problem !== false);
  return {
    text,
    problem:
      problems.length > 0 ? `YouTube shows chapters only if ${problems.join(' and ')}.` : undefined,
  };
}
