// A job is stored before it is started, so the sweep starts any that a crash leaves standing.
import { ulid } from 'ulid';
import { type JobLane, RUNNER_OF_LANE } from '#core/deployment/lanes.ts';
import { planInForce } from '#core/plans/limits.ts';
import { isJobOver, type ServiceType } from '#core/records/service-job.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { type Execution, executionState, startExecution } from '../../services/step-functions.ts';
import { addJob, changeJob, getJob, type JobRef, type StoredJob } from '../../store/jobs.ts';
import { getProfile } from '../../store/profiles.ts';
import type { Ticket } from '../../store/queue.ts';
import { tellOfJob } from '../access/audience.ts';
import { nextCheck } from '../transcription/lifecycle.ts';
import { JOB_TABLE, type JobInput } from './job-table.ts';
import { joinLane, type LaneWork, leaveLane, nextPosition } from './lanes.ts';

type NewJob<Type extends ServiceType> = Pick<StoredJob, 'user_id' | 'entity_id' | 'entity_name'> &
  Partial<Pick<StoredJob, 'id' | 'total_items'>> & { service_type: Type; input: JobInput<Type> };

export type JobUpdate = Partial<Omit<StoredJob, keyof JobRef | 'version'>>;

export function createJob<Type extends ServiceType>(
  runtime: Runtime,
  { id = ulid(), ...job }: NewJob<Type>,
): Promise<StoredJob> {
  const now = new Date();
  return addJob(runtime, {
    total_items: 0,
    ...job,
    id,
    status: 'pending',
    done_items: 0,
    output_data: {},
    error_code: null,
    error_message: null,
    cursor: null,
    run: 1,
    sweep_at: nextCheck(now),
    version: 0,
    created_at: now.toISOString(),
    updated_at: now.toISOString(),
  });
}

function executionOf({ id, run }: Pick<StoredJob, 'id' | 'run'>): Execution {
  return { machine: 'JOBS_ARN', name: `${id}-${run}` };
}

export function jobLane(lane: JobLane): LaneWork {
  return {
    lane,
    async isWanted(runtime, ticket) {
      const job = await getJob(runtime, ticket);
      return job?.run === ticket.attempt && !isJobOver(job);
    },
    start(runtime, { attempt: run, ...ref }) {
      const input = { ...ref, run, lane, isHeavy: RUNNER_OF_LANE[lane] === 'run-heavy' };
      return startExecution(runtime, executionOf({ ...ref, run }), input);
    },
  };
}

function ticketOf({ user_id, id, run }: StoredJob): Ticket {
  return { user_id, id, attempt: run };
}

/** Puts a job in its lane, where it starts when its turn comes. It can be repeated. */
export async function startJob(runtime: Runtime, stored: StoredJob): Promise<void> {
  const { lane } = JOB_TABLE[stored.service_type];
  // The deletion of an account outlives its profile.
  const profile = await getProfile(runtime, stored.user_id);
  const plan_type = profile ? planInForce(profile, new Date()) : 'free';
  const job = await changeJob(runtime, stored, async (current) => {
    if (current.queue_position !== undefined) return undefined;
    const queue_position = await nextPosition(runtime, lane, ticketOf(current), { plan_type });
    return { ...current, queue_position };
  });
  if (job?.queue_position === undefined) return;
  await joinLane(runtime, jobLane(lane), { ...ticketOf(job), position: job.queue_position });
}

/** Follows a run whose execution has ended, or is about to, with the next. */
export async function runAgain(runtime: Runtime, ref: JobRef, lastRun: number): Promise<void> {
  const job = await changeJob(runtime, ref, (current) =>
    current.run === lastRun && !isJobOver(current)
      ? { ...current, run: lastRun + 1, queue_position: undefined }
      : undefined,
  );
  if (!job || isJobOver(job)) return;
  const { lane } = JOB_TABLE[job.service_type];
  await leaveLane(runtime, jobLane(lane), { ...ticketOf(job), attempt: lastRun });
  await startJob(runtime, job);
}

/** Changes a job that isn't over, and tells the page. Gives the job as it then is. */
export async function updateJob(
  runtime: Runtime,
  ref: JobRef,
  update: JobUpdate,
): Promise<StoredJob | undefined> {
  const job = await changeJob(runtime, ref, (current) => {
    if (isJobOver(current)) return undefined;
    const next = { ...current, ...update };
    return isJobOver(next) ? { ...next, sweep_at: null } : next;
  });
  if (job && !('isUnseen' in JOB_TABLE[job.service_type])) {
    await tellOfJob(runtime, job);
  }
  return job;
}

/** Starts a job again if nothing is working on it. It goes on from its cursor. */
export async function sweepJob(runtime: Runtime, ref: JobRef, now: Date): Promise<void> {
  const job = await changeJob(runtime, ref, (current) =>
    isJobOver(current) ? undefined : { ...current, sweep_at: nextCheck(now) },
  );
  if (!job || isJobOver(job)) return;

  const state = await executionState(runtime, executionOf(job));
  if (state === 'over') await runAgain(runtime, job, job.run);
  if (state === 'not-started') await startJob(runtime, job);
}
