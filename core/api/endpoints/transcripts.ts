import { z } from 'zod';
import { Edits } from '../../edits/edit.ts';
import { ExportFormat } from '../../formats/catalogue.ts';
import { parseRate } from '../../frames/timecode.ts';
import { Count, Id } from '../../records/common.ts';
import { Revision } from '../../records/transcription.ts';
import { FrameRate, MODEL_VERSION, Timecode } from '../../transcript/model.ts';
import type { Endpoint } from '../endpoint.ts';
import { queryFlag, queryNumber } from '../query.ts';

export const SignedUrl = z.string().describe('Needs no token, and expires. On a 403, ask again.');

const RevisionChoice = queryNumber.optional().describe('By default, the current revision.');

export const TranslationLanguage = z
  .string()
  .regex(/^[a-z]{2,3}(-[A-Z]{2})?$/, 'Give a language code such as de or fr-CA');

/** A machine's translation goes by its language, and any other version by that and a number. */
export const VersionId = z
  .string()
  .regex(/^[a-z]{2,3}(-[A-Z]{2})?(_\d{1,6})?$/, "Give a version's id, such as de, fr-CA or en_1");

export const SentEdits = z
  .union([Edits, z.object({ uploadId: Id })])
  .describe('Or an upload that holds them.');

/** Names a transcript, or one of its versions. */
const DocumentChoice = z.object({
  id: Id,
  translation: VersionId.optional().describe('A version. By default, the transcript itself.'),
});
export type DocumentChoice = z.infer<typeof DocumentChoice>;

export const BaseRevision = Count.describe(
  'The answer is 409 unless this is still the current revision.',
);

/** The most that a stored transcript, or the edits of one save, may take as JSON. */
export const MAX_DOCUMENT_BYTES = 64_000_000;

export const MediaAddresses = z.object({
  playback: z.object({ url: SignedUrl, contentType: z.string(), hasVideo: z.boolean() }).nullable(),
  peaksUrl: SignedUrl.nullable(),
  isPreviewComing: z
    .boolean()
    .optional()
    .describe("Set while a copy is being made of a picture that browsers can't play."),
});
export type MediaAddresses = z.infer<typeof MediaAddresses>;

export const transcripts = {
  getTranscript: {
    method: 'GET',
    path: '/api/transcriptions/{id}/transcript',
    summary: 'Get the address of the transcript, a JSON document served with gzip encoding',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'transcripts',
    input: DocumentChoice.extend({ revision: RevisionChoice }),
    output: z.object({ revision: Count, url: SignedUrl }),
    needs: ['media:read'],
  },
  saveTranscript: {
    method: 'POST',
    path: '/api/transcriptions/{id}/revisions',
    summary: 'Apply edits to the current revision, and so make the next',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'transcripts',
    input: DocumentChoice.extend({
      baseRevision: BaseRevision,
      edits: SentEdits,
      modelVersion: Count.default(1).describe(
        `Give ${MODEL_VERSION} to be able to remove styles and placement, which otherwise stay.`,
      ),
      keepBase: z.boolean().default(false).describe('Spares the base when history is thinned.'),
    }),
    output: Revision,
    status: 201,
    needs: ['push', 'media:read', 'media:write', 'media:delete'],
  },
  beginEditsUpload: {
    method: 'POST',
    path: '/api/transcriptions/{id}/edits-upload',
    summary:
      'Get an address to PUT edits to, as a JSON array, when a request is too small for them',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'transcripts',
    input: z.object({
      id: Id,
      bytes: Count.max(MAX_DOCUMENT_BYTES, 'These changes are too large to save.'),
    }),
    output: z.object({ uploadId: Id, url: SignedUrl }),
    needs: ['media:write', 'media:delete'],
  },
  restoreRevision: {
    method: 'POST',
    path: '/api/transcriptions/{id}/revisions/{revision}/restore',
    summary: 'Make a copy of an earlier revision the current one',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'transcripts',
    input: DocumentChoice.extend({ revision: queryNumber, baseRevision: BaseRevision }),
    output: Revision,
    status: 201,
    needs: ['push', 'media:read', 'media:write', 'media:delete'],
  },
  listRevisions: {
    method: 'GET',
    path: '/api/transcriptions/{id}/revisions',
    summary: "List a transcript's revisions, newest first",
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'transcripts',
    input: DocumentChoice,
    output: z.object({ revisions: z.array(Revision) }),
    needs: [],
  },
  getMedia: {
    method: 'GET',
    path: '/api/transcriptions/{id}/media',
    summary: 'Get the addresses of a copy that browsers can play, and of its waveform',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'transcripts',
    input: z.object({ id: Id }),
    output: MediaAddresses,
    needs: ['media:read', 'jobs:start'],
  },
  exportTranscript: {
    method: 'GET',
    path: '/api/transcriptions/{id}/export',
    summary: 'Write the transcript as a subtitle or text file, and get the address to download it',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'transcripts',
    input: DocumentChoice.extend({
      format: ExportFormat,
      speakers: queryFlag.optional().describe("Whether to write the speakers' names."),
      times: queryFlag.optional().describe('Whether a text format has times.'),
      trackId: z.string().optional().describe('By default, the main caption track.'),
      clipId: Id.optional().describe("Writes a clip's own captions, on its own clock."),
      revision: RevisionChoice,
      start: z
        .union([z.literal('media'), Timecode], 'Give a timecode such as 10:00:00:00, or media')
        .optional()
        .describe("The timecode at which subtitles start, or the media's own."),
      fps: z
        .string()
        .transform(parseRate)
        .pipe(FrameRate)
        .optional()
        .describe('The frame rate to convert subtitles to.'),
      alongside: z
        .union([z.literal('original'), VersionId])
        .optional()
        .describe('A version whose text goes in each cue too.'),
      anonymise: queryFlag.optional().describe("Applies the workspace's pseudonyms."),
      allVersions: queryFlag
        .optional()
        .describe('Makes a ZIP of the transcript and each of its versions.'),
    }),
    output: z.object({
      url: SignedUrl,
      fileName: z.string(),
      notices: z.array(z.string()).optional().describe("What the format can't hold of it."),
    }),
    needs: ['media:read', 'media:write'],
  },
} as const satisfies Record<string, Endpoint>;
