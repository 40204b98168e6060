import type { Output } from '#core/api/contract.ts';
import { OutlinePart } from '#core/records/outline.ts';
import { isJobOver } from '#core/records/service-job.ts';
import { modelSettings } from '#lambdas/domain/language-model/settings.ts';
import { fileJob } from '#lambdas/domain/work/file-jobs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { readOutline } from '#lambdas/store/outlines.ts';

export const getOutline: Handler<'getOutline'> = async ({ runtime, gate }, { id }) => {
  const { record } = await gate.openTranscription(id);
  const writing: OutlinePart[] = [];
  const failures: Output<'getOutline'>['failures'] = {};
  // The jobs are read first, so one that has ended has stored what it wrote.
  for (const part of OutlinePart.options) {
    const job = await fileJob(runtime, record, part);
    if (job && !isJobOver(job)) writing.push(part);
    if (job?.error_message) failures[part] = job.error_message;
  }
  const has_model = (await modelSettings(runtime)) !== undefined;
  return { ...(await readOutline(runtime, record)), writing, failures, has_model };
};
