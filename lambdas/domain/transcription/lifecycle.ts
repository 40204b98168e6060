// A record's changes of state, as pure functions. `settle.ts` does what follows from them.
import { quotaDay } from '#core/plans/quota-day.ts';
import type { FileEvent } from '#core/records/automation.ts';
import { type FailureCode, isActive } from '#core/records/transcription.ts';
import { glanceAt } from '#core/transcript/glance.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { originalKey } from '../../store/object-keys.ts';
import {
  type AttemptRef,
  Choices,
  type Playback,
  type StoredVoices,
  type TranscriptionRecord,
} from '../../store/transcription-record.ts';

export interface Failure {
  code: FailureCode;
  message: string;
  /** Set when the upload is of no use to another attempt. */
  dropsOriginal?: boolean;
}

export const CANCELLED: Failure = { code: 'cancelled', message: 'Cancelled by user' };

export const QUEUED = { stage: 'queued', percent: 0, seconds_left: null } as const;

const CHECK_ACTIVE_EVERY_MINUTES = 5;

export function minutesAfter(moment: Date | string, minutes: number): string {
  return new Date(new Date(moment).getTime() + minutes * 60_000).toISOString();
}

export function nextCheck(now: Date): string {
  return minutesAfter(now, CHECK_ACTIVE_EVERY_MINUTES);
}

/** Whether this attempt is still wanted: not over, cancelled, replaced or deleted. */
export function isLive(record: TranscriptionRecord | undefined, { attempt }: AttemptRef): boolean {
  return record?.attempt === attempt && isActive(record.status);
}

type AttemptFields = Pick<
  TranscriptionRecord,
  | 'attempt'
  | 'charged_day'
  | 'is_refunded'
  | 'vocabulary'
  | 'queue_position'
  | 'chunk_progress'
  | 'error_code'
  | 'error_message'
  | 'ended_at'
  | 'sweep_at'
>;

export function newAttempt(attempt: number, now: Date): AttemptFields {
  return {
    attempt,
    charged_day: quotaDay(now),
    is_refunded: false,
    vocabulary: null,
    queue_position: null,
    chunk_progress: {},
    error_code: null,
    error_message: null,
    ended_at: null,
    sweep_at: nextCheck(now),
  };
}

/** The sweep is due at once, in case whoever ends the attempt doesn't live to settle it. */
function ended(record: TranscriptionRecord, now: Date): TranscriptionRecord {
  const at = now.toISOString();
  const cleared = { progress: null, upload: null, vocabulary: null, chunk_progress: {} };
  return { ...record, ...cleared, ended_at: at, sweep_at: at };
}

function keysOf(result: TranscriptionRecord['result']): string[] {
  const keys = [result?.peaks_key, result?.playback?.key, result?.voices?.key];
  return keys.filter((key) => key !== undefined);
}

/** Notes the objects that a new result leaves unused, for `settle` to remove. */
function withResult(
  record: TranscriptionRecord,
  result: TranscriptionRecord['result'],
): Pick<TranscriptionRecord, 'result' | 'discarded_keys'> {
  const inUse = [originalKey(record), ...keysOf(result)];
  const discarded_keys = keysOf(record.result).filter((key) => !inUse.includes(key));
  return { result, discarded_keys: [...record.discarded_keys, ...discarded_keys] };
}

/** Notes an event for automations. Its `occasion` tells a new one from a repeat. */
function withEvent(
  { happenings = [], workspace_id, folder_id }: TranscriptionRecord,
  event: FileEvent,
  occasion: number,
  now: Date,
): Pick<TranscriptionRecord, 'happenings'> {
  const key = `${event}-${occasion}`;
  const pending = { event, key, workspace_id, folder_id, at: now.toISOString() };
  return { happenings: [...happenings.filter((each) => each.key !== key), pending] };
}

export interface Made {
  transcript: Transcript;
  /** Where the transcript is stored. */
  key: string;
  playback: Playback | null;
  peaksKey: string;
  voices?: StoredVoices;
}

export function completed(
  record: TranscriptionRecord,
  { transcript, key, playback, peaksKey, voices }: Made,
  now: Date,
): TranscriptionRecord {
  const revision = {
    revision: (record.revisions.at(-1)?.revision ?? 0) + 1,
    source: 'recogniser' as const,
    key,
    language: transcript.language,
    word_count: transcript.words.length,
    models: transcript.models,
    created_at: now.toISOString(),
  };
  const forTheLibrary = {
    glance: glanceAt(transcript),
    search_stale: true,
    reviewed_at: undefined,
    ...withEvent(record, 'completed', record.attempt, now),
  };
  return {
    ...ended(record, now),
    status: 'completed',
    completed_at: now.toISOString(),
    revisions: [...record.revisions, revision],
    ...(record.is_transient ? { has_original: false } : forTheLibrary),
    ...withResult(record, {
      choices: Choices.parse(record),
      playback,
      peaks_key: peaksKey,
      voices,
    }),
    lifetime: {
      transcriptions: record.lifetime.transcriptions + 1,
      transcribed_ms: record.lifetime.transcribed_ms + transcript.durationMs,
    },
  };
}

/** Marking the same text again is a repeat, even if an automation has changed it in between. */
export function reviewed(record: TranscriptionRecord, now: Date): TranscriptionRecord {
  const read = record.revisions.findLast(({ source }) => source !== 'automation');
  return {
    ...record,
    ...withEvent(record, 'reviewed', read?.revision ?? 0, now),
    reviewed_at: now.toISOString(),
    sweep_at: now.toISOString(),
  };
}

/** A transcription that already has a transcript goes back to how it was, and keeps the reason. */
export function failed(
  record: TranscriptionRecord,
  { code, message, dropsOriginal = false }: Failure,
  now: Date,
): TranscriptionRecord {
  const over = {
    ...ended(record, now),
    is_refunded: true,
    error_code: code,
    error_message: message,
  };
  if (record.result) return { ...over, ...record.result.choices, status: 'completed' };
  const has_original = record.has_original && !dropsOriginal && !record.is_transient;
  return { ...over, status: 'failed', has_original };
}

export function withPlayback(
  record: TranscriptionRecord,
  playback: Playback | null,
  now: Date,
): TranscriptionRecord {
  const result = record.result && { ...record.result, playback };
  return { ...record, ...withResult(record, result), sweep_at: now.toISOString() };
}

/** `copy` plays in the original's place. */
export function withoutOriginal(
  record: TranscriptionRecord,
  copy: Playback | null,
  now: Date,
): TranscriptionRecord {
  return { ...withPlayback(record, copy, now), has_original: false };
}

export function deleted(record: TranscriptionRecord, now: Date): TranscriptionRecord {
  const over = isActive(record.status) ? failed(record, CANCELLED, now) : ended(record, now);
  const erased = { original_filename: '', tags: [], revisions: [], result: null, happenings: [] };
  return {
    ...over,
    ...erased,
    versions: undefined,
    extra_vocabulary: undefined,
    glance: undefined,
    status: 'deleting',
    has_original: false,
    search_stale: false,
  };
}
