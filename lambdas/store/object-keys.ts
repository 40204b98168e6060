// Where a transcription's objects are. Keys hold ids and a checked extension, never a user's text.
import { createHash, randomUUID } from 'node:crypto';
import { WORK_PREFIX } from '#core/deployment/storage.ts';
import { quotaDay } from '#core/plans/quota-day.ts';
import type { JobRef } from './jobs.ts';
import type { AttemptRef, TranscriptionRef } from './transcription-record.ts';

/** Every lasting object of a transcription starts with this. Ids are all of one length. */
export function ownPrefix({ user_id, id }: TranscriptionRef): string {
  return `${user_id}/${id}`;
}

export function originalKey(record: TranscriptionRef & { file_extension: string }): string {
  return `${ownPrefix(record)}-not_processed.${record.file_extension || 'bin'}`;
}

/** What an attempt made to last. It goes if the attempt fails. */
export function resultPrefix(attempt: AttemptRef): string {
  return `${ownPrefix(attempt)}/attempt-${attempt.attempt}/`;
}

export function resultKey(
  attempt: AttemptRef,
  name: 'peaks' | 'playback' | 'transcript.json' | 'voices',
): string {
  return resultPrefix(attempt) + name;
}

/** What plays once the original has been removed. */
export function smallCopyKey(ref: TranscriptionRef): string {
  return `${ownPrefix(ref)}/small-copy`;
}

export function scriptKey(ref: TranscriptionRef): string {
  return `${ownPrefix(ref)}/script.json`;
}

export function shotsKey(ref: TranscriptionRef): string {
  return `${ownPrefix(ref)}/shots.json`;
}

export function thumbnailKey(ref: TranscriptionRef): string {
  return `${ownPrefix(ref)}/thumbnail`;
}

export function backdropKey(ref: TranscriptionRef): string {
  return `${ownPrefix(ref)}/backdrop`;
}

/** What plays in place of a video that browsers can't. */
export function previewCopyKey(ref: TranscriptionRef, jobId: string): string {
  return `${ownPrefix(ref)}/preview-${jobId}`;
}

export function searchSpeechKey(ref: TranscriptionRef): string {
  return `${ownPrefix(ref)}/search-speech`;
}

/** Between them, these cover all that a user has in the bucket. */
export function userPrefixes(userId: string): string[] {
  return [`${userId}/`, `${WORK_PREFIX}${userId}/`];
}

export function allWorkPrefix(ref: TranscriptionRef): string {
  return `${WORK_PREFIX}${ownPrefix(ref)}/`;
}

/** What an attempt needs only while it runs. */
export function workPrefix(attempt: AttemptRef): string {
  return `${allWorkPrefix(attempt)}${attempt.attempt}/`;
}

export type WorkName =
  'plan.json' | 'sound.wav' | `chunk-${number}.json` | `part-${number}.wav` | `part-${number}.json`;

export function workKey(attempt: AttemptRef, name: WorkName): string {
  return workPrefix(attempt) + name;
}

/**
 * A file that is left for the bucket to expire. Equal `ingredients` have the same key for the rest
 * of the day, which is less than the bucket keeps it.
 */
export function exportKey(ref: TranscriptionRef, ingredients: object, extension: string): string {
  const made = JSON.stringify([quotaDay(new Date()), ingredients]);
  const name = createHash('sha256').update(made).digest('hex');
  return `${allWorkPrefix(ref)}exports/${name}.${extension}`;
}

/** What is made for readers who must not learn some names, which the bucket expires. */
export function anonymisedKey(
  ref: TranscriptionRef,
  edition: string,
  name: 'transcript.json' | 'sound' | 'peaks',
): string {
  return `${allWorkPrefix(ref)}anonymised/${edition}/${name}`;
}

/** Every save writes a key of its own, so a save that loses a race overwrites nothing. */
export function revisionKey(ref: TranscriptionRef): string {
  return `${ownPrefix(ref)}/revisions/${randomUUID()}.json`;
}

/** Edits that are too large for a request, until the save that names them has read them. */
export function editsKey(ref: TranscriptionRef, uploadId: string): string {
  return `${allWorkPrefix(ref)}edits/${uploadId}.json`;
}

/** What has been translated so far. */
export function translationWorkKey(ref: TranscriptionRef, language: string): string {
  return `${allWorkPrefix(ref)}translating/${language}.json`;
}

/** All of a render, which the bucket expires. */
export function renderPrefix(ref: TranscriptionRef, jobId: string): string {
  return `${allWorkPrefix(ref)}renders/${jobId}/`;
}

/** What is under `parts/` goes once they have been joined. */
type RenderName = 'order.json' | 'backdrop' | 'result' | 'captions.srt' | `parts/${string}`;

export function renderKey(ref: TranscriptionRef, jobId: string, name: RenderName): string {
  return renderPrefix(ref, jobId) + name;
}

/** The files that an automation's run has exported. */
export function runFilesPrefix(ref: TranscriptionRef, runId: string): string {
  return `${ownPrefix(ref)}/runs/${runId}/`;
}

/** What a run or a chat needs only for a while: a preview's files, a question, a model's answers. */
export function scratchPrefix(ref: TranscriptionRef, id: string): string {
  return `${allWorkPrefix(ref)}scratch/${id}/`;
}

/** A ZIP may hold any of a user's transcripts, so they all go when one of those is deleted. */
export function zipPrefix(userId: string): string {
  return `${WORK_PREFIX}${userId}/zips/`;
}

export function zipKey({ user_id, id }: JobRef): string {
  return `${zipPrefix(user_id)}${id}.zip`;
}

export function zipOrderKey({ user_id, id }: JobRef): string {
  return `${WORK_PREFIX}${user_id}/zip-orders/${id}.json`;
}

export function creditHistoryKey(userId: string): string {
  return `${WORK_PREFIX}${userId}/credit-history.csv`;
}
