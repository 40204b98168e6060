import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '#core/api/errors.ts';
import { InvalidField } from '#core/audio-api/errors.ts';
import { USE_THE_UPLOAD_API } from '#core/audio-api/limits.ts';
import { isActive } from '#core/records/transcription.ts';
import { noteCaller } from '../domain/transcription/callers.ts';
import { removeTranscription } from '../domain/transcription/end.ts';
import { exists } from '../domain/transcription/find.ts';
import type { TranscriptionRecord, TranscriptionRef } from '../store/transcription-record.ts';
import { getRecord } from '../store/transcriptions.ts';
import type { AudioCall } from './call.ts';
import { holdSlot, RENEW_EVERY_MS } from './slots.ts';

/** Dictation wants its few words at once. A longer wait is looked in on less often. */
const PAUSE = { leastMs: 50, mostMs: 1000, shareOfWait: 0.03 };

/** A failed attempt keeps only its words, so those say whether a quota was in the way. */
function failureOf({ error_code, error_message }: TranscriptionRecord): ApiError {
  const message = error_message ?? 'The transcription failed.';
  if (error_code === 'error') return new ApiError('INTERNAL', message);
  if (error_code === 'cancelled') return new ApiError('WRONG_STATE', message);
  if (/hours of audio/.test(message)) return new ApiError('MONTHLY_LIMIT_REACHED', message);
  return new InvalidField('file', message);
}

async function refuseIfOverdue({ runtime }: AudioCall, record: TranscriptionRecord): Promise<void> {
  const maxSeconds = Number(runtime.optionalSetting('AUDIO_API_MAX_SECONDS') ?? Infinity);
  if (Date.now() - Date.parse(record.created_at) < maxSeconds * 1000) return;
  await removeTranscription(runtime, record, ({ status }) => isActive(status));
  const message = `This took over the ${maxSeconds} seconds that a request may wait here, and was cancelled.`;
  throw new ApiError('FILE_TOO_LONG', `${message} ${USE_THE_UPLOAD_API}`);
}

/**
 * Yields the record again and again, the last time as `completed`. It throws if the transcription
 * fails, and ends early if the client hangs up.
 */
export async function* watch(
  call: AudioCall,
  ref: TranscriptionRef,
): AsyncGenerator<TranscriptionRecord> {
  const { runtime, hungUp } = call;
  const startedAt = Date.now();
  let renewedAt = startedAt;
  await noteCaller(runtime, ref, call.id, 'waiting');

  while (!hungUp.aborted) {
    const record = await getRecord(runtime, ref);
    if (!exists(record)) throw new ApiError('WRONG_STATE', 'The transcription was deleted.');
    if (record.status === 'failed') throw failureOf(record);
    yield record;
    if (record.status === 'completed') return;

    await refuseIfOverdue(call, record);
    if (Date.now() - renewedAt > RENEW_EVERY_MS) {
      renewedAt = Date.now();
      await Promise.all([holdSlot(call), noteCaller(runtime, ref, call.id, 'waiting')]);
    }
    const pauseMs = (Date.now() - startedAt) * PAUSE.shareOfWait;
    await sleep(Math.min(PAUSE.mostMs, Math.max(PAUSE.leastMs, pauseMs)));
  }
}
