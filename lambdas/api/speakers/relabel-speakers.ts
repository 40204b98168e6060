import { isDeepStrictEqual } from 'node:util';
import { ApiError } from '#core/api/errors.ts';
import { isJobOver } from '#core/records/service-job.ts';
import { requireCurrent } from '#lambdas/domain/revisions/revisions.ts';
import { requireVoices } from '#lambdas/domain/speakers/file-voices.ts';
import { findAndChange } from '#lambdas/domain/transcription/find.ts';
import { createJob, startJob } from '#lambdas/domain/work/jobs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getJob } from '#lambdas/store/jobs.ts';
import { countWithinHour } from '#lambdas/store/rate-limits.ts';

const AN_HOUR = 60;

/** It is a job, since the voices of ten hours take longer to tell apart than a request lasts. */
export const relabelSpeakers: Handler<'relabelSpeakers'> = async (call, { id, ...input }) => {
  const { runtime, gate } = call;
  const { record } = await gate.openTranscription(id);
  const { user_id, relabelling_job } = record;
  const last = relabelling_job
    ? await getJob(runtime, { user_id, id: relabelling_job })
    : undefined;
  // A caller who lost the answer asks again, and gets the same job.
  if (last && last.status !== 'failed' && isDeepStrictEqual(last.input, input)) return last;
  if (last && !isJobOver(last)) {
    throw new ApiError('WRONG_STATE', "This file's speakers are still being labelled.");
  }

  requireCurrent(record, input);
  requireVoices(record);
  if (!(await countWithinHour(runtime, `relabel ${user_id}`, AN_HOUR))) {
    throw new ApiError('RATE_LIMITED', `Speakers can be labelled again ${AN_HOUR} times an hour.`);
  }

  const job = await createJob(runtime, {
    user_id,
    service_type: 'speaker_relabelling',
    entity_id: id,
    entity_name: record.original_filename,
    input,
  });
  await findAndChange(runtime, record, (current) => ({ ...current, relabelling_job: job.id }));
  await startJob(runtime, job);
  return job;
};
