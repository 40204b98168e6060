import { ApiError } from '#core/api/errors.ts';
import { isJobOver } from '#core/records/service-job.ts';
import { findRevision } from '#lambdas/domain/transcription/find.ts';
import { forgetFileJob, joinFileJob } from '#lambdas/domain/work/file-jobs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

const ORDER = { purpose: 'shots', service_type: 'shot_detection', input: {} } as const;

export const findShots: Handler<'findShots'> = async ({ runtime, gate }, { id }) => {
  const { record } = await gate.openTranscription(id);
  findRevision(record);
  if (!record.has_original) {
    throw new ApiError(
      'WRONG_STATE',
      'The original was removed to free up space, and its picture with it.',
    );
  }
  const hadJob = record.jobs?.[ORDER.purpose] !== undefined;
  const job = await joinFileJob(runtime, record, ORDER);
  // One that has succeeded has stored its shots, so asking again costs next to nothing.
  if (!hadJob || !isJobOver(job)) return job;
  await forgetFileJob(runtime, job);
  return joinFileJob(runtime, record, ORDER);
};
