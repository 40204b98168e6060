// The functions that the Jobs state machine calls in a loop. A job holds its slot only while it works.
import { z } from 'zod';
import { JOB_LANES } from '#core/deployment/lanes.ts';
import { isJobOver, type ServiceType } from '#core/records/service-job.ts';
import { type Job, JOB_TABLE } from '../domain/work/job-table.ts';
import { jobLane, runAgain, updateJob } from '../domain/work/jobs.ts';
import { leaveLane } from '../domain/work/lanes.ts';
import { defineFunction, type LambdaFunction } from '../runtime/define-function.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { noteFailure } from '../store/admin-lists.ts';
import { getJob, JobRef, type StoredJob } from '../store/jobs.ts';
import { firstInQueue } from '../store/queue.ts';
import { failedWith, type JobKind } from './job-kind.ts';

const State = JobRef.extend({
  /** An execution that format 1 started has no lane, and doesn't know its run. */
  lane: z.enum(JOB_LANES).optional(),
  run: z.number().optional(),
  /** What the last step answered. */
  step: z.object({ next: z.string() }).optional(),
  /** There once the state machine has run out of retries. */
  error: z.unknown().optional(),
});

type Next = { next: 'done' | 'continue' } | { next: 'wait'; waitSeconds: number };
type Kinds<Type extends ServiceType> = { [Each in Type]: JobKind<Each> };

const DONE: Next = { next: 'done' };
const OUR_FAULT = failedWith('INTERNAL', 'Something went wrong on our side. Try again.');
/** After a step that took longer, a job lets those who wait have their turn. */
const LONG_STEP_MS = 2000;

async function takeStep<Type extends ServiceType>(
  runtime: Runtime,
  kind: JobKind<Type>,
  stored: StoredJob,
  error: unknown,
): Promise<Next> {
  const { user_id, id, service_type } = stored;
  if (error !== undefined) {
    runtime.log.error('A job failed', { user_id, id, error });
    const at = new Date().toISOString();
    await noteFailure(runtime, { user_id, id, kind: service_type, detail: 'See the log.', at });
    if (kind.neverGivesUp) return DONE;
  }
  const job = { ...stored, input: JOB_TABLE[service_type].input.parse(stored.input) } as Job<Type>;
  const { update, waitSeconds } = error === undefined ? await kind.step(runtime, job) : OUR_FAULT;

  if (update.status === 'failed') await kind.giveUp?.(runtime, job);
  await updateJob(runtime, job, { status: 'running', ...update });
  if (isJobOver({ ...job, ...update })) return DONE;
  return waitSeconds === undefined ? { next: 'continue' } : { next: 'wait', waitSeconds };
}

/** Name the runner, as in `defineRunner<TypesRunBy<'run'>>`, and the compiler asks for its kinds. */
export function defineRunner<Type extends ServiceType>(
  kinds: Kinds<Type>,
): LambdaFunction<unknown, Next> {
  const isOwn = (type: ServiceType): type is Type => type in kinds;

  return defineFunction(async (runtime, event): Promise<Next> => {
    const { lane, run, step, error, ...ref } = State.parse(event);
    const leave = async (next: Next): Promise<Next> => {
      if (lane && run) await leaveLane(runtime, jobLane(lane), { ...ref, attempt: run });
      return next;
    };
    const job = await getJob(runtime, ref);
    if (!job || isJobOver(job)) return leave(DONE);

    const queueAgain = (): Promise<Next> => runAgain(runtime, ref, run ?? job.run).then(() => DONE);
    const hasWaited = step?.next === 'wait' && error === undefined;
    if (hasWaited || !isOwn(job.service_type)) return queueAgain();

    const startedAt = Date.now();
    const next = await takeStep(runtime, kinds[job.service_type], job, error);
    if (next.next !== 'continue') return leave(next);
    const wasLong = Date.now() - startedAt > LONG_STEP_MS;
    return wasLong && lane && (await firstInQueue(runtime, lane)) ? queueAgain() : next;
  });
}
