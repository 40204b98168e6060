import { ApiError } from '#core/api/errors.ts';
import { DAILY_LIMIT_REACHED } from '#core/plans/admission.ts';
import type { UploadLimits } from '#core/plans/limits.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { originalKey } from '../../store/object-keys.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { joinLane, nextPosition } from '../work/lanes.ts';
import { chargeAttempt } from './charges.ts';
import { failAttempt } from './end.ts';
import { nextCheck, QUEUED } from './lifecycle.ts';
import { announce } from './present.ts';
import { SPEECH_LANE } from './speech-lane.ts';
import { updateTotals } from './totals.ts';

/** The record once its whole file is in the bucket. */
export function arrived(record: TranscriptionRecord): TranscriptionRecord {
  return { ...record, upload: null, has_original: true, file_url: originalKey(record) };
}

/** The record with its place in the queue. Once that is stored, `submit` acts on it. */
export async function queued(
  runtime: Runtime,
  record: TranscriptionRecord,
  limits: UploadLimits,
): Promise<TranscriptionRecord> {
  return {
    ...record,
    status: 'pending',
    progress: QUEUED,
    queue_position: await nextPosition(runtime, 'speech', record, limits),
    sweep_at: nextCheck(new Date()),
  };
}

/** The only way into the pipeline, so nothing runs without having been charged. It can be repeated. */
export async function submit(
  runtime: Runtime,
  record: TranscriptionRecord,
  limits: UploadLimits,
): Promise<void> {
  if (record.status !== 'pending' || record.queue_position === null) return;

  if (!(await chargeAttempt(runtime, record, limits))) {
    await failAttempt(runtime, record, { code: 'refused', message: DAILY_LIMIT_REACHED });
    throw new ApiError('DAILY_LIMIT_REACHED', DAILY_LIMIT_REACHED);
  }
  await updateTotals(runtime, record);
  await announce(runtime, record);
  await joinLane(runtime, SPEECH_LANE, { ...record, position: record.queue_position });
}
