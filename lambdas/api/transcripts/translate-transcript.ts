import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '#core/api/errors.ts';
import { isJobOver } from '#core/records/service-job.ts';
import { byAmazon } from '#lambdas/domain/translation/by-amazon.ts';
import { translateRecord, translatorFor } from '#lambdas/domain/translation/translate-record.ts';
import { forgetFileJob, joinFileJob } from '#lambdas/domain/work/file-jobs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

/** Of a request's 30 seconds. The rest is for the last passage, the layout and the save. */
const WORK_MS = 12_000;
/** Callers ask again at once. */
const PAUSE_MS = 500;

/** Amazon translates within the requests, and the language model in a job that they follow. */
export const translateTranscript: Handler<'translateTranscript'> = async (
  { runtime, gate },
  { id, language },
) => {
  const deadline = Date.now() + WORK_MS;
  const { record } = await gate.openTranscription(id);
  if (record.translations?.[language]) return { done: true, percent: 100 };
  if ((await translatorFor(runtime, record, language)) === byAmazon) {
    return translateRecord(runtime, record, language, deadline);
  }

  const order = {
    purpose: `translate ${language}`,
    service_type: 'translation',
    input: { language },
  } as const;
  const job = await joinFileJob(runtime, record, order);
  if (isJobOver(job)) await forgetFileJob(runtime, job);
  if (job.status === 'failed') throw new ApiError('WRONG_STATE', job.error_message ?? '');
  await sleep(PAUSE_MS);
  return { done: false, percent: Math.min(99, job.done_items) };
};
