// The two functions that the Jobs state machine calls in a loop.
import { z } from 'zod';
import { type HeavyJobType, JOB_LANES, type LightJobType } from '#core/deployment/lanes.ts';
import { isJobOver, type ServiceType } from '#core/records/service-job.ts';
import { jobLane, runAgain, updateJob } from '../domain/work/jobs.ts';
import { leaveLane } from '../domain/work/lanes.ts';
import { defineFunction, type LambdaFunction } from '../runtime/define-function.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { noteFailure } from '../store/admin-lists.ts';
import { getJob, JobRef } from '../store/jobs.ts';
import { failedWith, type JobKind } from './job-kind.ts';

const State = JobRef.extend({
  isHeavy: z.boolean().default(false),
  /** An execution that format 1 started has no lane, and doesn't know its run. */
  lane: z.enum(JOB_LANES).optional(),
  run: z.number().default(1),
  /** There once the state machine has run out of retries. */
  error: z.unknown().optional(),
});
type State = z.infer<typeof State>;

type Next = { next: 'done' | 'continue' } | { next: 'wait'; waitSeconds: number };

const OUR_FAULT = failedWith('INTERNAL', 'Something went wrong on our side. Try again.');

async function takeStep(
  runtime: Runtime,
  kinds: Partial<Record<ServiceType, JobKind>>,
  { user_id, id, error }: State,
): Promise<Next> {
  const ref = { user_id, id };
  const job = await getJob(runtime, ref);
  if (!job || isJobOver(job)) return { next: 'done' };

  const kind = kinds[job.service_type];
  if (error !== undefined) {
    runtime.log.error('A job failed', { ...ref, error });
    const at = new Date().toISOString();
    await noteFailure(runtime, { ...ref, kind: job.service_type, detail: 'See the log.', at });
    if (kind?.neverGivesUp) return { next: 'done' };
  }
  const outcome = kind && error === undefined ? await kind.step(runtime, job) : OUR_FAULT;

  const { update, waitSeconds } = outcome;
  if (update.status === 'failed') await kind?.giveUp?.(runtime, job);
  await updateJob(runtime, job, { status: 'running', ...update });
  if (isJobOver({ ...job, ...update })) return { next: 'done' };
  return waitSeconds === undefined ? { next: 'continue' } : { next: 'wait', waitSeconds };
}

/** Every wait ends here, so this also sends a heavy job back to its lane. */
export function defineLightRunner(
  kinds: Record<LightJobType, JobKind>,
): LambdaFunction<unknown, Next> {
  return defineFunction(async (runtime, event): Promise<Next> => {
    const state = State.parse(event);
    if (!state.isHeavy || state.error !== undefined) return takeStep(runtime, kinds, state);
    await runAgain(runtime, state, state.run);
    return { next: 'done' };
  });
}

/** A heavy job holds its slot only while it works, and not while it waits. */
export function defineHeavyRunner(
  kinds: Record<HeavyJobType, JobKind>,
): LambdaFunction<unknown, Next> {
  return defineFunction(async (runtime, event): Promise<Next> => {
    const state = State.parse(event);
    const next = await takeStep(runtime, kinds, state);
    if (state.lane && next.next !== 'continue') {
      await leaveLane(runtime, jobLane(state.lane), { ...state, attempt: state.run });
    }
    return next;
  });
}
