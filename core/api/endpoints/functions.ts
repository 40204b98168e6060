import { z } from 'zod';
import { MAX_FILE_NAME_LENGTH } from '../../files/names.ts';
import { Count, Decimal, Id } from '../../records/common.ts';
import { ItemError, ServiceJob } from '../../records/service-job.ts';
import { Tags } from '../../records/tags.ts';
import {
  AllTracks,
  LanguageChoice,
  Mode,
  SpeakerCount,
  Transcription,
  Verbatim,
} from '../../records/transcription.ts';
import { Vocabulary } from '../../records/workspace.ts';
import { MAX_SCRIPT_LENGTH, SCRIPT_TOO_LONG } from '../../script/limits.ts';
import { type Endpoint, TO_END_AN_ATTEMPT } from '../endpoint.ts';
import { idsUpTo, MAX_BULK_FILES } from '../selection.ts';

export const NewTranscription = z.object({
  fileName: z.string().trim().min(1, 'A file name is required').max(MAX_FILE_NAME_LENGTH),
  fileExt: z
    .string()
    .regex(/^\.?[a-z\d]{0,10}$/i, 'An extension has up to 10 letters and digits')
    .nullish()
    .describe('By default, the media extension that `fileName` ends with.'),
  fileSize: Count.nullish().describe('Given here, a file that is too large is refused at once.'),
  mode: Mode.default('accurate'),
  language: LanguageChoice.default('auto'),
  workspaceId: Id.nullish().describe('By default, your oldest workspace.'),
  folderId: Id.nullish(),
  duration_seconds: Decimal.nullish().describe('A hint: the server measures it.'),
  diarize: z.boolean().default(false),
  speaker_count: SpeakerCount.nullish().describe('By default, the speakers are counted.'),
  verbatim: Verbatim.nullish(),
  all_tracks: AllTracks.nullish(),
  vocabulary: Vocabulary.optional().describe("Names to spell as given, beside the workspace's."),
  platform: z.string().max(40).nullish(),
  automationId: Id.nullish(),
  inputMethod: z.string().max(40).nullish(),
  script: z
    .string()
    .max(MAX_SCRIPT_LENGTH, SCRIPT_TOO_LONG)
    .nullish()
    .describe(
      'Text to time, or subtitles to re-sync. Its wording takes the place of what is heard.',
    ),
});
export type NewTranscription = z.infer<typeof NewTranscription>;

export const UploadFailure = z.object({ transcriptionId: Id, upload_error: z.string().min(1) });
export type UploadFailure = z.infer<typeof UploadFailure>;

const BulkOutcome = z.object({
  success: z.boolean().describe('False if any file failed. The others are still done.'),
  failed: Count,
  errors: z.array(ItemError),
  error: z.string().optional().describe('The first of `errors`.'),
});

export const functions = {
  startTranscription: {
    method: 'POST',
    path: '/api/functions/start-transcription',
    summary: 'Create a transcription to upload a file to, or report that its upload failed',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'start-transcription',
    input: z.union([UploadFailure, NewTranscription]),
    output: z.object({ success: z.literal(true), transcription: Transcription }),
    creates: true,
    needs: [...TO_END_AN_ATTEMPT, 'media:write'],
  },
  deleteTranscription: {
    method: 'POST',
    path: '/api/functions/delete-transcription',
    summary: 'Delete a transcription, with its media and every revision',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'delete-transcription',
    input: z.object({ transcriptionId: Id }),
    output: z.object({ success: z.literal(true) }),
    needs: TO_END_AN_ATTEMPT,
  },
  bulkDeleteTranscriptions: {
    method: 'POST',
    path: '/api/functions/bulk-delete-transcriptions',
    summary: "Delete several transcriptions. One that isn't found counts as deleted",
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'bulk-delete-transcriptions',
    input: z.object({ transcriptionIds: idsUpTo(MAX_BULK_FILES) }),
    output: BulkOutcome.extend({ deleted: Count }),
    needs: TO_END_AN_ATTEMPT,
  },
  bulkAddTags: {
    method: 'POST',
    path: '/api/functions/bulk-add-tags',
    summary: 'Add tags to several transcriptions. Each takes as many as it has room for',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'bulk-add-tags',
    input: z.object({
      transcriptionIds: idsUpTo(MAX_BULK_FILES),
      tagsToAdd: Tags.min(1, 'Give at least one tag'),
    }),
    output: BulkOutcome.extend({
      updated: Count,
      skipped: Count.describe('Files that already had as many tags as they can.'),
      partial: Count.describe('Of those updated, the files that had room for only some.'),
    }),
    needs: ['push'],
  },
  deleteWorkspace: {
    method: 'POST',
    path: '/api/functions/delete-workspace',
    summary: 'Start a job that deletes a workspace and everything in it',
    access: 'user',
    role: 'owner',
    lambda: 'delete-workspace',
    input: z.object({ workspaceId: Id }),
    output: z.object({ success: z.literal(true), workspaceName: z.string(), job: ServiceJob }),
    creates: true,
    needs: ['jobs:start', 'push'],
  },
} as const satisfies Record<string, Endpoint>;
