import { findRecord } from '#lambdas/domain/transcription/find.ts';
import { translateRecord } from '#lambdas/domain/translation/translate-record.ts';
import type { Job } from '#lambdas/domain/work/job-table.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { asFailure, StepFailed } from '../automations/failure.ts';
import { failedWith, type JobKind, type Outcome, succeeded } from '../job-kind.ts';

/** Someone is watching, so it gives up soon. */
const RETRY_AFTER_SECONDS = [2, 8, 20];
const WORK_MS = 20_000;

async function translate(runtime: Runtime, job: Job<'translation'>): Promise<Outcome> {
  const { language } = job.input;
  const record = await findRecord(runtime, { user_id: job.user_id, id: job.entity_id ?? '' });
  if (record.translations?.[language]) return succeeded();
  const { done, percent } = await translateRecord(runtime, record, language, Date.now() + WORK_MS);
  return done ? succeeded({ done_items: 100 }) : { update: { done_items: percent, cursor: null } };
}

/** By the language model, whose answers can take longer than a request. The cursor counts failures in a row. */
export const translation: JobKind<'translation'> = {
  async step(runtime, job) {
    const outcome = await translate(runtime, job).catch(asFailure);
    if (!(outcome instanceof StepFailed)) return outcome;

    const failures = Number(job.cursor);
    const waitSeconds = outcome.isTemporary ? RETRY_AFTER_SECONDS[failures] : undefined;
    if (waitSeconds === undefined) return failedWith('WRONG_STATE', outcome.message);
    return { update: { cursor: String(failures + 1) }, waitSeconds };
  },
};
