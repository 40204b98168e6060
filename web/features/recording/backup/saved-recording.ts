// A recording that the server doesn't have yet, and its changes of state, as pure functions.
import { z } from 'zod';
import type { ChosenOptions } from '#web/product/uploads/option-fields.tsx';

const HOUR_MS = 3_600_000;
export const KEEP_DAYS = 7;
const STALE_UPLOAD_MS = 2 * HOUR_MS;

/** Times are milliseconds since the epoch. The sound itself is stored apart, in chunks. */
export const SavedRecording = z.object({
  id: z.string(),
  userId: z.string(),
  workspaceId: z.string(),
  folderId: z.string().nullable(),
  automationId: z.string().nullish(),
  filename: z.string(),
  mimeType: z.string(),
  size: z.number(),
  /** In seconds, without pauses. */
  duration: z.number(),
  metadata: z.object({
    language: z.string(),
    mode: z.enum(['transcription', 'translation']),
    diarization: z.boolean(),
    speaker_labels: z.boolean(),
    num_speakers: z.number().nullable(),
    verbatim: z.boolean().optional(),
  }),
  status: z.enum(['draft', 'uploading', 'failed', 'completed']),
  retryCount: z.number(),
  transcriptionId: z.string().nullable(),
  lastError: z.string().nullable(),
  lastAttemptAt: z.number().nullable(),
  createdAt: z.number(),
  updatedAt: z.number(),
  expiresAt: z.number(),
});
export type SavedRecording = z.infer<typeof SavedRecording>;

type Choices = Pick<SavedRecording, 'workspaceId' | 'folderId' | 'automationId' | 'metadata'>;

function choicesOf(options: ChosenOptions): Choices {
  const { workspaceId, folderId, automationId, language, mode, diarize, speaker_count } = options;
  const metadata: Choices['metadata'] = {
    language,
    mode: mode === 'translation' ? 'translation' : 'transcription',
    diarization: diarize,
    speaker_labels: diarize,
    num_speakers: speaker_count,
    verbatim: options.verbatim,
  };
  return { workspaceId, folderId, automationId, metadata };
}

export function optionsOf({
  workspaceId,
  folderId,
  automationId,
  metadata,
}: Choices): ChosenOptions {
  return {
    workspaceId,
    folderId,
    automationId,
    language: metadata.language,
    mode: metadata.mode === 'translation' ? 'translation' : 'accurate',
    diarize: metadata.diarization,
    speaker_count: metadata.num_speakers,
    verbatim: metadata.verbatim ?? false,
  };
}

export function newDraft(
  identity: Pick<SavedRecording, 'id' | 'userId' | 'filename' | 'mimeType'>,
  options: ChosenOptions,
  nowMs: number,
): SavedRecording {
  return {
    ...identity,
    ...choicesOf(options),
    size: 0,
    duration: 0,
    status: 'draft',
    retryCount: 0,
    transcriptionId: null,
    lastError: null,
    lastAttemptAt: null,
    createdAt: nowMs,
    updatedAt: nowMs,
    expiresAt: nowMs + KEEP_DAYS * 24 * HOUR_MS,
  };
}

/** An earlier try's record has the earlier choices, so any change calls for a new one. */
export function revised(
  recording: SavedRecording,
  filename: string,
  options: ChosenOptions,
): SavedRecording {
  const choices = choicesOf(options);
  const isUnchanged =
    filename === recording.filename &&
    JSON.stringify(optionsOf(choices)) === JSON.stringify(optionsOf(recording));
  return isUnchanged ? recording : { ...recording, ...choices, filename, transcriptionId: null };
}

export function linked(recording: SavedRecording, id: string, nowMs: number): SavedRecording {
  const times = { updatedAt: nowMs, lastAttemptAt: nowMs };
  return { ...recording, ...times, status: 'uploading', transcriptionId: id, lastError: null };
}

export function failed(recording: SavedRecording, reason: string, nowMs: number): SavedRecording {
  const times = { updatedAt: nowMs, lastAttemptAt: nowMs };
  const retryCount = recording.retryCount + 1;
  return { ...recording, ...times, status: 'failed', retryCount, lastError: reason };
}

export function completed(recording: SavedRecording, nowMs: number): SavedRecording {
  return { ...recording, status: 'completed', updatedAt: nowMs };
}

/** What time makes of a recording that no tab has in hand. Nothing, once it is to be deleted. */
export function aged(recording: SavedRecording, nowMs: number): SavedRecording | undefined {
  const { status, updatedAt, expiresAt } = recording;
  if (status === 'completed' || nowMs >= expiresAt) return undefined;
  if (status !== 'uploading' || nowMs - updatedAt <= STALE_UPLOAD_MS) return recording;
  return failed(recording, 'Upload timed out or browser was closed', nowMs);
}
