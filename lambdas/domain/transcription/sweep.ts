import { isActive } from '#core/records/transcription.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { executionState } from '../../services/step-functions.ts';
import type { TranscriptionRecord, TranscriptionRef } from '../../store/transcription-record.ts';
import { changeRecord, getRecord, removeRecord } from '../../store/transcriptions.ts';
import { limitsOfUser } from '../account/plans.ts';
import { startTriggered } from '../automations/triggers.ts';
import { endIfImportStopped } from '../imports/import-job.ts';
import { isForsaken, KEEP_FOR_RETRY_MINUTES } from './callers.ts';
import { eraseTranscription, failAttempt, removeTranscription } from './end.ts';
import { isLive, minutesAfter, nextCheck } from './lifecycle.ts';
import { rehome } from './place.ts';
import { settle } from './settle.ts';
import { executionOf } from './speech-lane.ts';
import { submit } from './submit.ts';
import { endIfAbandoned } from './upload.ts';

/** By then an ended attempt's upload addresses have expired and its functions have timed out. */
const QUIET_AFTER_MINUTES = 60;

/** An execution that is stopped or times out never reaches the state that records a failure. */
async function checkOnPipeline(runtime: Runtime, record: TranscriptionRecord): Promise<void> {
  const state = await executionState(runtime, executionOf(record));
  if (state === 'running') return;
  if (state === 'not-started' && record.status === 'pending') {
    await submit(runtime, record, await limitsOfUser(runtime, record.user_id));
    return;
  }
  const message = 'The transcription stopped before it was finished. Try again.';
  await failAttempt(runtime, record, { code: 'error', message });
}

async function sweepActive(
  runtime: Runtime,
  record: TranscriptionRecord,
  now: Date,
): Promise<void> {
  if (isForsaken(record, now))
    await removeTranscription(runtime, record, (current) => isForsaken(current, now));
  else if (record.status === 'uploading') await endIfAbandoned(runtime, record, now);
  else if (record.status === 'downloading') await endIfImportStopped(runtime, record);
  else await checkOnPipeline(runtime, record);

  await changeRecord(runtime, record, (current) =>
    isLive(current, record) ? { ...current, sweep_at: nextCheck(now) } : undefined,
  );
}

async function sweepEnded(runtime: Runtime, record: TranscriptionRecord, now: Date): Promise<void> {
  await settle(runtime, record);

  const awaitsRetry = record.is_transient && record.status !== 'deleting';
  const minutes = awaitsRetry ? KEEP_FOR_RETRY_MINUTES : QUIET_AFTER_MINUTES;
  const quietAt = minutesAfter(record.ended_at ?? record.updated_at, minutes);
  const isQuiet = quietAt <= now.toISOString();
  if (isQuiet && awaitsRetry) {
    await eraseTranscription(runtime, record);
    return;
  }
  if (isQuiet && record.status === 'deleting') {
    await removeRecord(runtime, record);
    return;
  }
  await changeRecord(runtime, record, (current) =>
    current.sweep_at === record.sweep_at
      ? { ...current, discarded_keys: [], sweep_at: isQuiet ? null : quietAt }
      : undefined,
  );
}

/** Finishes whatever a crash, a closed tab or a stopped execution left of one transcription. */
export async function sweepRecord(
  runtime: Runtime,
  ref: TranscriptionRef,
  now: Date,
): Promise<void> {
  const record = await getRecord(runtime, ref);
  if (!record) return;
  if (record.status !== 'deleting') await rehome(runtime, record);
  await startTriggered(runtime, record);
  await (isActive(record.status) ? sweepActive : sweepEnded)(runtime, record, now);
}
