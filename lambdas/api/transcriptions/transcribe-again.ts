import type { Input } from '#core/api/contract.ts';
import { ApiError } from '#core/api/errors.ts';
import { DAILY_LIMIT_REACHED } from '#core/plans/admission.ts';
import { dailyLimitOf } from '#core/plans/limits.ts';
import { quotaDay } from '#core/plans/quota-day.ts';
import { isActive } from '#core/records/transcription.ts';
import { limitsOfUser } from '#lambdas/domain/account/plans.ts';
import { findAndChange } from '#lambdas/domain/transcription/find.ts';
import { newAttempt } from '#lambdas/domain/transcription/lifecycle.ts';
import { present } from '#lambdas/domain/transcription/present.ts';
import { settle } from '#lambdas/domain/transcription/settle.ts';
import { queued, submit } from '#lambdas/domain/transcription/submit.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { usedOnDay } from '#lambdas/store/quota.ts';
import type { Choices, TranscriptionRecord } from '#lambdas/store/transcription-record.ts';

type Request = Input<'transcribeAgain'>;

/** Each result is kept for good and listed in the record, which has to stay small. */
const MAX_RESULTS = 50;

const ALREADY_RUNNING = 'This file is already being transcribed.';

function requireRepeatable(
  record: TranscriptionRecord,
  { audio_track, all_tracks }: Request,
): void {
  if (isActive(record.status)) throw new ApiError('WRONG_STATE', ALREADY_RUNNING);
  if (!record.has_original) {
    throw new ApiError('WRONG_STATE', 'The original file is not stored. Upload it again.');
  }
  if (record.lifetime.transcriptions >= MAX_RESULTS) {
    throw new ApiError('TOO_MANY', `A file can be transcribed at most ${MAX_RESULTS} times.`);
  }
  if (
    audio_track !== undefined &&
    !record.audio_tracks.some(({ index }) => index === audio_track)
  ) {
    throw new ApiError('INVALID_REQUEST', 'This file has no such audio track.');
  }
  if (audio_track !== undefined && all_tracks) {
    throw new ApiError('INVALID_REQUEST', 'Choose one audio track or all of them, not both.');
  }
}

function choicesFor(record: TranscriptionRecord, request: Request): Choices {
  const isCountGiven = typeof request.speaker_count === 'number';
  const diarize = request.diarize ?? (isCountGiven || record.diarization_enabled);
  const count = request.speaker_count === undefined ? record.speaker_count : request.speaker_count;
  return {
    mode: request.mode ?? record.mode,
    language: request.language ?? record.language,
    diarization_enabled: diarize,
    speaker_count: diarize ? count : null,
    verbatim: request.verbatim ?? record.verbatim,
    audio_track: request.audio_track ?? record.audio_track,
    all_tracks: request.all_tracks ?? (request.audio_track === undefined && record.all_tracks),
  };
}

export const transcribeAgain: Handler<'transcribeAgain'> = async ({ runtime, gate }, request) => {
  const { record: before } = await gate.openTranscription(request.id);
  requireRepeatable(before, request);
  // The record is about to forget the last attempt, so nothing may still be owed to that.
  await settle(runtime, before);

  const now = new Date();
  const limits = await limitsOfUser(runtime, before.user_id);
  if (
    (await usedOnDay(runtime, before.user_id, quotaDay(now))) >= (dailyLimitOf(limits) ?? Infinity)
  ) {
    throw new ApiError('DAILY_LIMIT_REACHED', DAILY_LIMIT_REACHED);
  }

  const record = await findAndChange(runtime, before, (current) => {
    if (current.attempt !== before.attempt) throw new ApiError('WRONG_STATE', ALREADY_RUNNING);
    requireRepeatable(current, request);
    const next = {
      ...current,
      ...newAttempt(current.attempt + 1, now),
      ...choicesFor(current, request),
      vocabulary: request.vocabulary ?? null,
    };
    return queued(runtime, next, limits);
  });
  await submit(runtime, record, limits);
  return present(record);
};
