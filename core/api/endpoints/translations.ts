import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../../edits/edit.ts';
import { Count, Id } from '../../records/common.ts';
import type { Endpoint } from '../endpoint.ts';
import { BaseRevision, SentEdits, TranslationLanguage, VersionId } from './transcripts.ts';

export const Version = z.object({
  id: VersionId,
  name: z.string(),
  language: z.string(),
  source_revision: Count.nullable().describe(
    'The revision of the transcript that it was made from.',
  ),
});
export type Version = z.infer<typeof Version>;

/** A version is read, edited and exported like a transcript, with `translation=ID`. */
export const translations = {
  listTranslations: {
    method: 'GET',
    path: '/api/transcriptions/{id}/translations',
    summary: "List a transcript's versions, and the languages that it can be translated into",
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'transcripts',
    input: z.object({ id: Id }),
    output: z.object({
      translations: z
        .array(z.string())
        .describe('The languages that a machine has translated it into.'),
      versions: z
        .array(Version)
        .default([])
        .describe('Those, and the versions that people have started.'),
      translator: z.enum(['amazon', 'language-model']).optional(),
      available: z
        .array(z.string())
        .describe('Empty with neither Amazon Translate nor a language model.'),
    }),
    needs: ['translate', 'language-model'],
  },
  createVersion: {
    method: 'POST',
    path: '/api/transcriptions/{id}/versions',
    summary: 'Start a version with its own text: empty on the same times, or as a copy',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'transcripts',
    input: z.object({
      id: Id,
      name: z.string().trim().min(1, 'A version needs a name').max(MAX_NAME_LENGTH),
      language: TranslationLanguage,
      start: z.enum(['empty', 'copy']),
      baseRevision: BaseRevision.optional(),
      edits: SentEdits.optional().describe(
        'Made to it at once, as when it is to hold an imported file.',
      ),
    }),
    output: Version,
    status: 201,
    needs: ['media:read', 'media:write', 'media:delete'],
  },
  translateTranscript: {
    method: 'PUT',
    path: '/api/transcriptions/{id}/translations/{language}',
    summary: 'Translate the current revision. For a long one, repeat the call until it is done',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'transcripts',
    input: z.object({ id: Id, language: TranslationLanguage }),
    output: z.object({ done: z.boolean(), percent: z.number().min(0).max(100) }),
    needs: [
      'translate',
      'language-model',
      'jobs:start',
      'media:read',
      'media:write',
      'media:delete',
    ],
  },
  deleteTranslation: {
    method: 'DELETE',
    path: '/api/transcriptions/{id}/translations/{language}',
    summary: 'Delete a version with all its revisions',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'transcripts',
    input: z.object({ id: Id, language: VersionId }),
    output: z.object({ success: z.literal(true) }),
    needs: ['media:delete'],
  },
} as const satisfies Record<string, Endpoint>;
