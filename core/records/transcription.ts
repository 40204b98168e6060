import { z } from 'zod';
import { isKnownLanguage } from '../languages.ts';
import { Models } from '../transcript/model.ts';
import { Count, Id, Timestamp } from './common.ts';
import { Person } from './members.ts';

export const PAGE_SIZE = 10;
export const MAX_PAGE_SIZE = 100;
/** Amazon Transcribe tells at most 30 speakers apart. */
export const MAX_SPEAKERS = 30;
/** What `file_url` holds until the upload is complete. */
export const PENDING_UPLOAD = 'pending_upload';

export const TranscriptionStatus = z.enum([
  'uploading',
  'downloading',
  'pending',
  'validated',
  'processing',
  'completed',
  'failed',
  'deleting',
]);
export type TranscriptionStatus = z.infer<typeof TranscriptionStatus>;

/** Whether work on it is still to come: it is neither finished nor on its way out. */
export function isActive(status: TranscriptionStatus): boolean {
  return status !== 'completed' && status !== 'failed' && status !== 'deleting';
}

export const Mode = z.enum(['accurate', 'translation']);
export type Mode = z.infer<typeof Mode>;

export const LanguageChoice = z
  .string()
  .refine((code) => code === 'auto' || isKnownLanguage(code), 'Give a language code, or auto');

export const SpeakerCount = z.number().int().min(1).max(MAX_SPEAKERS);

export const Verbatim = z
  .boolean()
  .describe(
    'Whether fillers such as "uh" are kept. Unless it is set, only Amazon Transcribe keeps them.',
  );

export const Progress = z.object({
  stage: z.enum([
    'downloading',
    'queued',
    'preparing',
    'waiting-for-model',
    'recognising',
    'finishing',
  ]),
  percent: z
    .number()
    .min(0)
    .max(100)
    .describe('Of the download, and after that of the transcription.'),
  seconds_left: Count.nullable().describe('As of `updated_at`. Null until it can be estimated.'),
});
export type Progress = z.infer<typeof Progress>;

/** Why an attempt ended without a transcript. */
export const FailureCode = z.enum(['cancelled', 'upload_failed', 'refused', 'error']);
export type FailureCode = z.infer<typeof FailureCode>;

export const AudioTrack = z.object({
  index: Count,
  language: z.string().optional(),
  title: z.string().optional(),
  channels: Count,
});
export type AudioTrack = z.infer<typeof AudioTrack>;

export const AllTracks = z
  .boolean()
  .describe("Whether each sound track, or each channel of a file's only track, is a speaker.");

/** The index of a sound track, or `all` to take each as a speaker. */
export type TrackChoice = number | 'all';

/** What tells one transcript from another in a list. */
export const Glance = z.object({
  opening: z.string(),
  speakers: z.array(z.string()).describe('The first few.'),
});
export type Glance = z.infer<typeof Glance>;

export const Transcription = z.object({
  id: Id,
  user_id: Id,
  workspace_id: Id,
  folder_id: Id.nullable(),
  original_filename: z.string().describe('Without its extension.'),
  file_extension: z.string(),
  file_url: z.string().describe(`The upload's storage key, or \`${PENDING_UPLOAD}\`.`),
  file_size_bytes: Count,
  duration_seconds: z.number().nonnegative().describe('Measured, once the file has been read.'),
  mode: Mode,
  language: z.string().describe('The language that was asked for, or `auto`.'),
  detected_language: z.string().nullable().describe("The language of the transcript's words."),
  diarization_enabled: z.boolean(),
  speaker_count: SpeakerCount.nullable(),
  verbatim: Verbatim.nullable().default(null),
  tags: z.array(z.string()),
  status: TranscriptionStatus,
  progress: Progress.nullable(),
  error_message: z
    .string()
    .nullable()
    .describe('Why the last attempt failed. With an earlier transcript, it stays `completed`.'),
  error_code: FailureCode.nullable(),
  transcript_url: z.string().nullable().describe('The API path of the transcript.'),
  revision: Count.describe('The current revision of the transcript, or 0 before the first.'),
  word_count: Count.nullable().describe('0 when no speech was found.'),
  models: Models.optional().describe('The speech models that made the transcript, where known.'),
  audio_tracks: z.array(AudioTrack),
  audio_track: Count.nullable().describe(
    'The `index` of the track that was transcribed, or of the first of several.',
  ),
  all_tracks: AllTracks.default(false),
  has_original: z.boolean().describe('Whether the upload is stored, and counts towards storage.'),
  has_thumbnail: z.boolean().optional(),
  glance: Glance.optional(),
  mark_count: Count.optional(),
  uploaded_by: Person.optional(),
  can_transcribe_again: z.boolean(),
  can_relabel_speakers: z
    .boolean()
    .default(false)
    .describe('Whether its voices are stored, so that the number of speakers can be changed.'),
  can_remember_voices: z
    .boolean()
    .default(false)
    .describe('Whether those voices can be compared with the voices of other files.'),
  platform: z.string().nullable(),
  input_method: z.string().nullable(),
  automation_id: Id.nullable(),
  version: Count.describe('Goes up with every change, so the newer of two copies can be told.'),
  created_at: Timestamp,
  updated_at: Timestamp,
  completed_at: Timestamp.nullable(),
  reviewed_at: Timestamp.nullable().describe('When the transcript was marked as reviewed.'),
});
export type Transcription = z.infer<typeof Transcription>;

export function trackChoiceOf(
  choices: Pick<Transcription, 'audio_track' | 'all_tracks'>,
): TrackChoice | undefined {
  return choices.all_tracks ? 'all' : (choices.audio_track ?? undefined);
}

export const Revision = z.object({
  revision: Count,
  source: z.enum(['recogniser', 'translator', 'edit', 'restore', 'automation']),
  author: Person.optional(),
  language: z.string(),
  word_count: Count,
  created_at: Timestamp,
});
export type Revision = z.infer<typeof Revision>;
