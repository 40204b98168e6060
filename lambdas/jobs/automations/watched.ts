import type { StoredJob } from '#lambdas/store/jobs.ts';
import { failedWith, type Outcome } from '../job-kind.ts';
import { asFailure, StepFailed } from './failure.ts';

const RETRY_AFTER_SECONDS = [2, 8, 20];

/**
 * A step with the language model that someone is watching, so it gives up soon. The job's cursor
 * counts failures in a row, and a step that gets further clears it.
 */
export async function withFewRetries(
  job: Pick<StoredJob, 'cursor'>,
  step: Promise<Outcome>,
): Promise<Outcome> {
  const outcome = await step.catch(asFailure);
  if (!(outcome instanceof StepFailed))
    return { ...outcome, update: { ...outcome.update, cursor: null } };

  const failures = Number(job.cursor);
  const waitSeconds = outcome.isTemporary ? RETRY_AFTER_SECONDS[failures] : undefined;
  if (waitSeconds === undefined) return failedWith('WRONG_STATE', outcome.message);
  return { update: { cursor: String(failures + 1) }, waitSeconds };
}
