import type { ServiceType } from '#core/records/service-job.ts';
import type { Job } from '../domain/work/job-table.ts';
import type { JobUpdate } from '../domain/work/jobs.ts';
import type { Runtime } from '../runtime/runtime.ts';

/** What a step leaves the job at. With a final `status` in `update`, the job is over. */
export interface Outcome {
  update: JobUpdate;
  /** Before the next step. */
  waitSeconds?: number;
}

/** A kind of long work. A step may be run twice, and its job may stop between any two writes. */
export interface JobKind<Type extends ServiceType> {
  step: (runtime: Runtime, job: Job<Type>) => Promise<Outcome>;
  /** Puts back what a job that has failed was holding. */
  giveUp?: (runtime: Runtime, job: Job<Type>) => Promise<void>;
  /** An error leaves it for the sweep to start again, since half of it is worse than none. */
  neverGivesUp?: true;
}

export function succeeded(update: JobUpdate = {}): Outcome {
  return { update: { ...update, status: 'succeeded' } };
}

export function failedWith(code: string, message: string): Outcome {
  return { update: { status: 'failed', error_code: code, error_message: message } };
}
