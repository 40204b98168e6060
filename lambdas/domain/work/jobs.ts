// A job is stored before it is started, so the sweep starts any that a crash leaves standing.
import { ulid } from 'ulid';
import { type JobLane, LANE_OF_JOB } from '#core/deployment/lanes.ts';
import { isJobOver, ServiceJob } from '#core/records/service-job.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { push } from '../../services/push.ts';
import { type Execution, executionState, startExecution } from '../../services/step-functions.ts';
import { addJob, changeJob, getJob, JobRef, type StoredJob } from '../../store/jobs.ts';
import type { Ticket } from '../../store/queue.ts';
import { limitsOfUser } from '../account/plans.ts';
import { nextCheck } from '../transcription/lifecycle.ts';
import { joinLane, type LaneWork, leaveLane, nextPosition } from './lanes.ts';

type NewJob = Pick<StoredJob, 'user_id' | 'service_type' | 'entity_id' | 'entity_name'> &
  Partial<Pick<StoredJob, 'id' | 'total_items' | 'input'>>;

export type JobUpdate = Partial<Omit<StoredJob, keyof JobRef | 'version'>>;

export function createJob(runtime: Runtime, { id = ulid(), ...job }: NewJob): Promise<StoredJob> {
  const now = new Date();
  return addJob(runtime, {
    total_items: 0,
    input: {},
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
      const input = { ...ref, run, lane, isHeavy: true };
      return startExecution(runtime, executionOf({ ...ref, run }), input);
    },
  };
}

function ticketOf({ user_id, id, run }: StoredJob): Ticket {
  return { user_id, id, attempt: run };
}

async function queueJob(runtime: Runtime, lane: JobLane, ref: JobRef): Promise<void> {
  const limits = await limitsOfUser(runtime, ref.user_id);
  const job = await changeJob(runtime, ref, async (current) => {
    if (current.queue_position !== undefined) return undefined;
    const queue_position = await nextPosition(runtime, lane, ticketOf(current), limits);
    return { ...current, queue_position };
  });
  if (job?.queue_position === undefined) return;
  await joinLane(runtime, jobLane(lane), { ...ticketOf(job), position: job.queue_position });
}

/** A light job starts at once, and any other when its turn comes. It can be repeated. */
export function startJob(runtime: Runtime, job: StoredJob): Promise<void> {
  const lane = LANE_OF_JOB[job.service_type];
  if (lane) return queueJob(runtime, lane, job);
  return startExecution(runtime, executionOf(job), { ...JobRef.parse(job), isHeavy: false });
}

/** Follows a run whose execution has ended, or is about to, with the next. */
export async function runAgain(runtime: Runtime, ref: JobRef, lastRun: number): Promise<void> {
  const job = await changeJob(runtime, ref, (current) =>
    current.run === lastRun && !isJobOver(current)
      ? { ...current, run: lastRun + 1, queue_position: undefined }
      : undefined,
  );
  if (!job || isJobOver(job)) return;
  const lane = LANE_OF_JOB[job.service_type];
  if (lane) await leaveLane(runtime, jobLane(lane), { ...ticketOf(job), attempt: lastRun });
  await startJob(runtime, job);
}

/** Changes a job that isn't over, and tells the page. */
export async function updateJob(runtime: Runtime, ref: JobRef, update: JobUpdate): Promise<void> {
  const job = await changeJob(runtime, ref, (current) => {
    if (isJobOver(current)) return undefined;
    const next = { ...current, ...update };
    return isJobOver(next) ? { ...next, sweep_at: null } : next;
  });
  if (job) await push(runtime, job.user_id, { type: 'service-job', job: ServiceJob.parse(job) });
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
