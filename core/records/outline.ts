import { z } from 'zod';
import { Milliseconds } from '../transcript/model.ts';
import { Chapter } from './automation-run.ts';

export const MOST_CHAPTERS = 100;
export const MAX_TITLE_LENGTH = 80;

const Title = z
  .string()
  .trim()
  .min(1, 'A chapter needs a title')
  .refine(
    (title) => Array.from(title).length <= MAX_TITLE_LENGTH,
    `A title has at most ${MAX_TITLE_LENGTH} characters`,
  )
  .regex(/^\P{Cc}*$/u, 'A title is one line');

export const Chapters = z
  .array(z.object({ startMs: Milliseconds, title: Title }))
  .max(MOST_CHAPTERS, `A file has at most ${MOST_CHAPTERS} chapters`)
  .refine(
    (chapters) => new Set(chapters.map(({ startMs }) => startMs)).size === chapters.length,
    "Two chapters can't start at the same time",
  );

export const OutlinePart = z.enum(['summary', 'chapters']);
export type OutlinePart = z.infer<typeof OutlinePart>;

export const Outline = z.object({
  chapters: z.array(Chapter).describe('In order of time.'),
  summary: z.string().nullable().describe('Markdown, with moments written as `[12:03]`.'),
});
export type Outline = z.infer<typeof Outline>;
