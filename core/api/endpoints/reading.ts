import { z } from 'zod';
import { Pseudonyms } from '../../anonymise/pseudonyms.ts';
import { Chapter } from '../../records/automation-run.ts';
import { Count, Id } from '../../records/common.ts';
import { Chapters, Outline, OutlinePart } from '../../records/outline.ts';
import { Milliseconds } from '../../transcript/model.ts';
import type { Endpoint } from '../endpoint.ts';
import { queryNumber } from '../query.ts';
import { SignedUrl } from './transcripts.ts';

const OutlineState = Outline.extend({
  writing: z.array(OutlinePart).describe('What the language model is working on.'),
  failures: z.partialRecord(OutlinePart, z.string()).describe('Why its last try at a part failed.'),
  has_model: z.boolean(),
});

const PseudonymList = z.object({
  pseudonyms: z.array(z.object({ name: z.string(), pseudonym: z.string() })),
  version: Count,
});

/** What helps people to read a transcript, and to pass it on. */
export const reading = {
  getEarlyPassages: {
    method: 'GET',
    path: '/api/transcriptions/{id}/early-passages',
    summary: 'Get what has been recognised so far of a file that is still being transcribed',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'reading',
    input: z.object({ id: Id, page: queryNumber.default(1) }),
    output: z.object({
      passages: z
        .array(z.object({ startMs: Milliseconds.nullable(), text: z.string() }))
        .nullable()
        .describe('Of a few minutes. Null until they are done, and once the transcript is.'),
    }),
    needs: ['media:read'],
  },
  getOutline: {
    method: 'GET',
    path: '/api/transcriptions/{id}/outline',
    summary: "Get a file's chapters and summary",
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'reading',
    input: z.object({ id: Id }),
    output: OutlineState,
    needs: ['language-model'],
  },
  setChapters: {
    method: 'PUT',
    path: '/api/transcriptions/{id}/chapters',
    summary: "Replace a file's chapters",
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'reading',
    input: z.object({
      id: Id,
      chapters: Chapters,
      based_on: z
        .array(Chapter)
        .optional()
        .describe('The answer is 409 unless these are still its chapters.'),
    }),
    output: Outline,
    needs: ['push'],
  },
  writeOutline: {
    method: 'POST',
    path: '/api/transcriptions/{id}/outline',
    summary:
      'Have the language model write the summary or the chapters, in place of any that there are',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'reading',
    input: z.object({ id: Id, part: OutlinePart }),
    output: z.object({ success: z.literal(true) }),
    creates: true,
    needs: ['language-model', 'jobs:start'],
  },
  getPseudonyms: {
    method: 'GET',
    path: '/api/workspaces/{id}/pseudonyms',
    summary: 'Get the names that anonymised shares and exports replace',
    access: 'user',
    role: 'viewer',
    lambda: 'reading',
    input: z.object({ id: Id }),
    output: PseudonymList,
    needs: [],
  },
  setPseudonyms: {
    method: 'PUT',
    path: '/api/workspaces/{id}/pseudonyms',
    summary: 'Replace that list',
    access: 'user',
    role: 'editor',
    lambda: 'reading',
    input: z.object({
      id: Id,
      pseudonyms: Pseudonyms,
      version: Count.optional().describe('The answer is 409 unless this is still its version.'),
    }),
    output: PseudonymList,
    needs: [],
  },
  getSilencedSound: {
    method: 'GET',
    path: '/api/transcriptions/{id}/silenced-sound',
    summary: 'Get an MP3 in which the listed names are silent. Ask again until it has been made',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'reading',
    input: z.object({ id: Id }),
    output: z.object({ url: SignedUrl.nullable(), fileName: z.string() }),
    needs: ['media:read', 'jobs:start'],
  },
} as const satisfies Record<string, Endpoint>;
