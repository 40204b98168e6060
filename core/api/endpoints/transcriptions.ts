import { z } from 'zod';
import { MAX_FILE_NAME_LENGTH } from '../../files/names.ts';
import { Count, Id } from '../../records/common.ts';
import { ServiceJob } from '../../records/service-job.ts';
import { Tags } from '../../records/tags.ts';
import {
  AllTracks,
  LanguageChoice,
  MAX_PAGE_SIZE,
  Mode,
  PAGE_SIZE,
  SpeakerCount,
  Transcription,
  Verbatim,
} from '../../records/transcription.ts';
import { Vocabulary } from '../../records/workspace.ts';
import { type Endpoint, TO_END_AN_ATTEMPT } from '../endpoint.ts';
import { queryNumber } from '../query.ts';
import { FileOrder, Filter } from '../selection.ts';

export const transcriptions = {
  listTranscriptions: {
    method: 'GET',
    path: '/api/transcriptions',
    summary: "List a workspace's transcriptions, by default newest first and ten a page",
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'transcriptions',
    input: Filter.extend({
      page: queryNumber.default(1),
      pageSize: queryNumber.pipe(z.number().max(MAX_PAGE_SIZE)).default(PAGE_SIZE),
      order: FileOrder.default('newest'),
    }),
    output: z.object({
      transcriptions: z.array(Transcription),
      total: Count,
      page: Count,
      pageSize: Count,
    }),
    needs: [...TO_END_AN_ATTEMPT, 'media:write'],
  },
  getTranscription: {
    method: 'GET',
    path: '/api/transcriptions/{id}',
    summary: 'Get a transcription',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'transcriptions',
    input: z.object({ id: Id }),
    output: Transcription,
    needs: [],
  },
  getPlaceInLine: {
    method: 'GET',
    path: '/api/transcriptions/{id}/place',
    summary: 'Say how soon a waiting transcription will start',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'transcriptions',
    input: z.object({ id: Id }),
    output: z.object({
      place: Count.nullable().describe('1 if it is next, and null if it is not waiting.'),
      wait_seconds: Count.nullable().describe('Estimated from the latest files, if there are any.'),
    }),
    needs: ['site:read'],
  },
  updateTranscription: {
    method: 'PATCH',
    path: '/api/transcriptions/{id}',
    summary: 'Rename a transcription, or change its tags',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'transcriptions',
    input: z.object({
      id: Id,
      original_filename: z
        .string()
        .trim()
        .min(1, 'A file name is required')
        .max(MAX_FILE_NAME_LENGTH)
        .optional()
        .describe('A known media extension is taken off.'),
      tags: Tags.optional().describe('Replaces them all, even any that you have not seen.'),
      add_tags: Tags.default([]),
      remove_tags: Tags.default([]),
    }),
    output: Transcription,
    needs: ['push'],
  },
  getOriginal: {
    method: 'GET',
    path: '/api/transcriptions/{id}/original',
    summary: 'Get the address to download the file that was uploaded',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'transcriptions',
    input: z.object({ id: Id }),
    output: z.object({ url: z.string(), fileName: z.string() }),
    needs: ['media:read'],
  },
  freeUpSpace: {
    method: 'POST',
    path: '/api/transcriptions/{id}/free-space',
    summary:
      'Start a job that removes the original, and keeps the transcript and a small audio copy',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'transcriptions',
    input: z.object({ id: Id }),
    output: ServiceJob,
    creates: true,
    needs: ['jobs:start'],
  },
  cancelTranscription: {
    method: 'POST',
    path: '/api/transcriptions/{id}/cancel',
    summary: 'Stop an upload or a transcription, and refund it',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'transcriptions',
    input: z.object({ id: Id }),
    output: Transcription,
    needs: TO_END_AN_ATTEMPT,
  },
  transcribeAgain: {
    method: 'POST',
    path: '/api/transcriptions/{id}/transcribe-again',
    summary:
      'Transcribe the same upload as a new revision. Settings that are left out stay the same',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'transcriptions',
    input: z.object({
      id: Id,
      mode: Mode.optional(),
      language: LanguageChoice.optional(),
      diarize: z.boolean().optional(),
      speaker_count: SpeakerCount.nullish().describe('Null has the speakers counted.'),
      verbatim: Verbatim.optional(),
      audio_track: Count.optional().describe('An `index` from `audio_tracks`.'),
      all_tracks: AllTracks.optional(),
      vocabulary: Vocabulary.optional().describe("Used in place of the workspace's."),
    }),
    output: Transcription,
    creates: true,
    needs: TO_END_AN_ATTEMPT,
  },
} as const satisfies Record<string, Endpoint>;
