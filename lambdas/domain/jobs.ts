// A job is stored before it is started, so the sweep starts any that a crash leaves standing.
import { ulid } from 'ulid';
import { isJobOver, ServiceJob, type ServiceType } from '#core/records/service-job.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { addJob, changeJob, getJob, JobRef, type StoredJob } from '../store/jobs.ts';
import { type Execution, executionState, startExecution } from './executions.ts';
import { push } from './push.ts';
import { nextCheck } from './transcription/lifecycle.ts';

/** These need a large function: for its memory and time, or for the media library. */
const HEAVY: ServiceType[] = [
  'zip_export',
  'free_space',
  'account_export',
  'link_import',
  'speaker_relabelling',
];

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

function executionOf({ id, run }: StoredJob): Execution {
  return { machine: 'JOBS_ARN', name: `${id}-${run}` };
}

export function startJob(runtime: Runtime, job: StoredJob): Promise<void> {
  const input = { ...JobRef.parse(job), isHeavy: HEAVY.includes(job.service_type) };
  return startExecution(runtime, executionOf(job), input);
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
  const before = await getJob(runtime, ref);
  if (!before || isJobOver(before)) return;

  const state = await executionState(runtime, executionOf(before));
  const run = state === 'over' ? before.run + 1 : before.run;
  const job = await changeJob(runtime, ref, (current) =>
    isJobOver(current) ? undefined : { ...current, run, sweep_at: nextCheck(now) },
  );
  if (job && !isJobOver(job) && state !== 'running') await startJob(runtime, job);
}
