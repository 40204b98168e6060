import { z } from 'zod';
import { FileEvent } from '#core/records/automation.ts';
import { Count, Id, Timestamp } from '#core/records/common.ts';
import { ShareLink } from '#core/records/share-link.ts';
import { Revision, Transcription } from '#core/records/transcription.ts';
import { Models } from '#core/transcript/model.ts';
import { CountedAmounts } from './totals.ts';

/** Names a transcription. The owner is part of every key, so nobody else's can be named. */
export const TranscriptionRef = z.object({ user_id: Id, id: Id });
export type TranscriptionRef = z.infer<typeof TranscriptionRef>;

/** Names one run of the pipeline. Transcribing again is a new attempt. */
export const AttemptRef = TranscriptionRef.extend({ attempt: Count });
export type AttemptRef = z.infer<typeof AttemptRef>;

/** What the user chose for an attempt. */
export const Choices = Transcription.pick({
  mode: true,
  language: true,
  diarization_enabled: true,
  speaker_count: true,
  verbatim: true,
  audio_track: true,
  all_tracks: true,
});
export type Choices = z.infer<typeof Choices>;

export const Playback = z.object({
  key: z.string(),
  content_type: z.string(),
  has_video: z.boolean(),
});
export type Playback = z.infer<typeof Playback>;

/** Where a file's voices are, and the space of their vectors. */
export const StoredVoices = z.object({ key: z.string(), space: z.string() });
export type StoredVoices = z.infer<typeof StoredVoices>;

const Upload = z.object({
  content_type: z.string(),
  /** Addresses are signed only once the declared bytes have been reserved. */
  state: z.enum(['declared', 'open']),
  /** Null for a file of one part, which is a single put. */
  multipart_id: z.string().nullable(),
});

const StoredRevision = Revision.extend({
  key: z.string(),
  models: Models.optional(),
  /** The next revision replaced it wholesale, so thinning spares it. */
  is_landmark: z.boolean().optional(),
  /** The step of a run, or the job, that made it, so that a repeat changes nothing twice. */
  made_by: z.string().optional(),
});
export type StoredRevision = z.infer<typeof StoredRevision>;

/** Something that happened to a file, with where the file then was. */
const PendingEvent = Transcription.pick({ workspace_id: true, folder_id: true }).extend({
  event: FileEvent,
  /** The same for every repeat of it. */
  key: z.string(),
  at: Timestamp,
});
export type PendingEvent = z.infer<typeof PendingEvent>;

/** The requests to the audio API that wait for a transcription. */
const Callers = z.object({
  waiting: z.array(Id),
  /** The last sign of life from any of them. */
  heard_at: Timestamp,
  is_answered: z.boolean(),
});
export type Callers = z.infer<typeof Callers>;

/** The API's record, less what is derived, plus what only the server needs. */
export const TranscriptionRecord = Transcription.omit({
  detected_language: true,
  transcript_url: true,
  revision: true,
  word_count: true,
  models: true,
  can_transcribe_again: true,
  can_relabel_speakers: true,
  can_remember_voices: true,
  reviewed_at: true,
}).extend({
  /** A record that came without one is adopted by the oldest workspace. */
  workspace_id: Id.catch('none'),

  upload: Upload.nullable(),
  /** The last sign of life from whoever is uploading. */
  upload_seen_at: Timestamp,

  attempt: Count,
  charged_day: z.string(),
  /** Whether this attempt ended without a transcript, and so costs nothing. */
  is_refunded: z.boolean(),
  /** This attempt's own vocabulary, in place of the workspace's. */
  vocabulary: z.array(z.string()).nullable(),
  /** Terms that came with the file, and count as well as the workspace's. */
  extra_vocabulary: z.array(z.string()).optional(),
  callers: Callers.optional(),
  /** Made only to answer its callers. No list, page or webhook hears of it, and it is soon erased. */
  is_transient: z.literal(true).optional(),
  /** Sorts it among the waiting attempts. */
  queue_position: z.string().nullable(),
  /** For each chunk begun: how much audio is done, and how long that took. */
  chunk_progress: z.record(z.string(), z.object({ done_ms: Count, spent_ms: Count })),
  ended_at: Timestamp.nullable(),

  /** Oldest first. The last one is current. */
  revisions: z.array(StoredRevision),
  /** Set by a save, until the search index has the new text. */
  search_stale: z.boolean().optional(),
  /** By its id, the revisions of each version. */
  translations: z.record(z.string(), z.array(StoredRevision)).optional(),
  /** By the same ids. A translation from format 1 has no entry. */
  versions: z.record(z.string(), z.object({ name: z.string(), source_revision: Count })).optional(),
  /** Counts those by a machine, and those that people have started. */
  translations_made: Count.optional(),
  versions_made: Count.optional(),
  /** By what they are for, the latest of the jobs that a file has only one of at a time. */
  jobs: z.record(z.string(), Id).optional(),
  has_script: z.boolean().optional(),
  /** Whether the original is a video. Format 1 didn't note it. */
  has_picture: z.boolean().optional(),
  reviewed_at: Timestamp.optional(),
  /** Written along with the change that they tell of, and kept until their automations start. */
  happenings: z.array(PendingEvent).optional(),
  /** The latest job to label its speakers again. */
  relabelling_job: Id.optional(),
  /** The known voices whose names are not to be suggested for this file. */
  dismissed_voices: z.array(Id).optional(),
  share_links: z.array(ShareLink).optional(),
  /** What the last attempt that succeeded was asked for, and made. */
  result: z
    .object({
      choices: Choices,
      playback: Playback.nullable(),
      peaks_key: z.string(),
      /** Only where our own models told the speakers apart by their voices. */
      voices: StoredVoices.optional(),
    })
    .nullable(),
  /** Playback copies, waveforms and voices that are no longer used, until they have been removed. */
  discarded_keys: z.array(z.string()).default([]),
  /** Over all its attempts that succeeded. */
  lifetime: z.object({ transcriptions: Count, transcribed_ms: Count }),

  counted: CountedAmounts,
  /** When the sweep next looks at it. Null once nothing can be left to do. */
  sweep_at: Timestamp.nullable(),
});
export type TranscriptionRecord = z.infer<typeof TranscriptionRecord>;
