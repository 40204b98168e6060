import { isJobOver } from '#core/records/service-job.ts';
import { Refusal } from '#engine/refusal.ts';
import { type JobUpdate, updateJob } from '#lambdas/domain/work/jobs.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { withScratchFolder } from '#lambdas/runtime/scratch.ts';
import { withThrottledWrites } from '#lambdas/runtime/throttle.ts';
import type { JobRef } from '#lambdas/store/jobs.ts';
import { failedWith, type Outcome } from '../job-kind.ts';

/** What a step of a render works with. */
export interface Bench {
  folder: string;
  /** Throws if the job has been cancelled. */
  report: (update: JobUpdate) => void;
}

export function percentOf(fraction: number): number {
  return Math.max(0, Math.min(99, Math.floor(100 * fraction)));
}

/** A refusal fails the job with its reason. So does a cancellation, whose reason is never shown. */
export async function atBench(
  runtime: Runtime,
  job: JobRef,
  work: (bench: Bench) => Promise<Outcome>,
): Promise<Outcome> {
  async function write(update: JobUpdate): Promise<void> {
    const now = await updateJob(runtime, job, { status: 'running', ...update });
    if (!now || isJobOver(now)) throw new Refusal('Cancelled');
  }
  const isRefusal = (error: unknown): error is Refusal => error instanceof Refusal;

  try {
    return await withScratchFolder((folder) =>
      withThrottledWrites(write, (report) => work({ folder, report }), isRefusal),
    );
  } catch (error) {
    if (isRefusal(error)) return failedWith('WRONG_STATE', error.message);
    throw error;
  }
}
