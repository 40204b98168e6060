import { ApiError } from '#core/api/errors.ts';
import { isJobOver } from '#core/records/service-job.ts';
import { requireModel } from '#lambdas/domain/language-model/settings.ts';
import { findRevision } from '#lambdas/domain/transcription/find.ts';
import { fileJob, forgetFileJob, joinFileJob } from '#lambdas/domain/work/file-jobs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const writeOutline: Handler<'writeOutline'> = async ({ runtime, gate }, { id, part }) => {
  const { record } = await gate.openTranscription(id);
  await requireModel(runtime);
  if (findRevision(record).word_count === 0)
    throw new ApiError('WRONG_STATE', 'There is no speech to ask about.');
  const last = await fileJob(runtime, record, part);
  if (last && isJobOver(last)) await forgetFileJob(runtime, last);
  await joinFileJob(runtime, record, { purpose: part, service_type: 'outline', input: { part } });
  return { success: true };
};
