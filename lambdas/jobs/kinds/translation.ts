import { findRecord } from '#lambdas/domain/transcription/find.ts';
import { translateRecord } from '#lambdas/domain/translation/translate-record.ts';
import type { Job } from '#lambdas/domain/work/job-table.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { withFewRetries } from '../automations/watched.ts';
import { type JobKind, type Outcome, succeeded } from '../job-kind.ts';

const WORK_MS = 20_000;

async function translate(runtime: Runtime, job: Job<'translation'>): Promise<Outcome> {
  const { language } = job.input;
  const record = await findRecord(runtime, { user_id: job.user_id, id: job.entity_id ?? '' });
  if (record.translations?.[language]) return succeeded();
  const { done, percent } = await translateRecord(runtime, record, language, Date.now() + WORK_MS);
  return done ? succeeded({ done_items: 100 }) : { update: { done_items: percent } };
}

/** By the language model, whose answers can take longer than a request. */
export const translation: JobKind<'translation'> = {
  step: (runtime, job) => withFewRetries(job, translate(runtime, job)),
};
