import { z } from 'zod';
import { ExportFormat } from '../../formats/catalogue.ts';
import { Count, Id } from '../../records/common.ts';
import { ItemError, ServiceJob } from '../../records/service-job.ts';
import { Transcription } from '../../records/transcription.ts';
import { Passage } from '../../search/passages.ts';
import type { Endpoint } from '../endpoint.ts';
import {
  Filter,
  idsUpTo,
  MAX_BULK_FILES,
  MAX_SEARCH_LENGTH,
  MAX_ZIP_FILES,
  Scope,
} from '../selection.ts';

export const library = {
  getOverview: {
    method: 'GET',
    path: '/api/workspaces/{id}/overview',
    summary: "Count a workspace's files: in all, in each folder and with each tag",
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'library',
    input: z.object({ id: Id }),
    output: z.object({
      total: Count,
      unorganised: Count,
      folders: z.array(z.object({ id: Id, count: Count })),
      tags: z.array(z.object({ tag: z.string(), count: Count })).describe('Most used first.'),
    }),
    needs: [],
  },
  listMatchingIds: {
    method: 'GET',
    path: '/api/transcription-ids',
    summary: 'List the id of every transcription that matches a filter, newest first',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'library',
    input: Filter,
    output: z.object({ ids: z.array(Id) }),
    needs: [],
  },
  searchSpeech: {
    method: 'GET',
    path: '/api/search',
    summary: 'Find the transcripts in which every one of some words is said, newest first',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'library',
    input: Scope.extend({
      query: z.string().trim().min(1, 'Say what to search for').max(MAX_SEARCH_LENGTH),
      after: Id.optional().describe('The `next` of the page before.'),
    }),
    output: z.object({
      results: z.array(
        z.object({
          transcription: Transcription,
          passages: z.array(Passage).describe('The best few, in order of time.'),
          matches: Count.describe('How many passages there are in all.'),
        }),
      ),
      next: Id.nullable().describe('Null on the last page. Any other page may be short or empty.'),
    }),
    needs: ['media:read'],
  },
  moveTranscriptions: {
    method: 'POST',
    path: '/api/moves',
    summary: 'Move transcriptions to a folder, in their own workspace or another',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'library',
    input: z.object({
      transcriptionIds: idsUpTo(MAX_BULK_FILES),
      workspaceId: Id,
      folderId: Id.nullable().default(null).describe('Null leaves them unorganised.'),
    }),
    output: z.object({
      success: z.boolean().describe('Whether every one was moved.'),
      moved: Count,
      failed: Count,
      errors: z.array(ItemError),
    }),
    needs: ['push'],
  },
  exportZip: {
    method: 'POST',
    path: '/api/zip-exports',
    summary: 'Start a job that writes transcripts into one ZIP',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'library',
    input: z.object({
      transcriptionIds: idsUpTo(MAX_ZIP_FILES),
      formats: z.array(ExportFormat).min(1, 'Choose at least one format').max(20),
      speakers: z
        .union([z.boolean(), z.literal('as-shown')])
        .optional()
        .describe('Whether to write names. `as-shown` does, but for a lone speaker who has none.'),
      times: z.boolean().optional(),
      anonymise: z
        .boolean()
        .optional()
        .describe("Applies the pseudonyms of each file's workspace."),
    }),
    output: ServiceJob,
    status: 201,
    needs: ['jobs:start', 'media:write'],
  },
  getZip: {
    method: 'GET',
    path: '/api/zip-exports/{id}',
    summary: 'Get the address of the ZIP that a job wrote',
    access: 'user',
    takesApiKey: true,
    lambda: 'library',
    input: z.object({ id: Id }),
    output: z.object({ url: z.string(), fileName: z.string() }),
    needs: ['media:read'],
  },
  getJob: {
    method: 'GET',
    path: '/api/service-jobs/{id}',
    summary: 'Get a service job. It is kept for a week',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'library',
    input: z.object({ id: Id }),
    output: ServiceJob,
    needs: [],
  },
} as const satisfies Record<string, Endpoint>;
