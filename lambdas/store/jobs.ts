import { z } from 'zod';
import { EXPIRY_ATTRIBUTE } from '#core/deployment/storage.ts';
import { Count, Id, Timestamp } from '#core/records/common.ts';
import { ServiceJob } from '#core/records/service-job.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { deleteItem, getItem, queryItems } from './table.ts';
import { type Change, changeItem, type VersionedItem } from './versioned.ts';

export const JobRef = z.object({ user_id: Id, id: Id });
export type JobRef = z.infer<typeof JobRef>;

export const StoredJob = ServiceJob.extend({
  /** Each kind of job parses its own. */
  input: z.record(z.string(), z.unknown()),
  /** How far it has come, for the next step to go on from. */
  cursor: z.string().nullable(),
  /** Goes up when it needs another execution: after a crash, or after waiting outside its lane. */
  run: Count,
  /** Sorts this run among those that wait in its lane. */
  queue_position: z.string().optional(),
  /** When the sweep next looks at it. Null once it is over. */
  sweep_at: Timestamp.nullable(),
});
export type StoredJob = z.infer<typeof StoredJob>;

const PREFIX = 'job#';
const TO_SWEEP = 'jobs-to-sweep';
const KEEP_SECONDS = 7 * 24 * 3600;

function jobItem({ user_id, id }: JobRef): VersionedItem<StoredJob> {
  return {
    place: { table: 'USERS_TABLE', pk: user_id, sk: PREFIX + id },
    schema: StoredJob,
    indexed: ({ sweep_at }) =>
      sweep_at
        ? { gsi2pk: TO_SWEEP, gsi2sk: sweep_at }
        : { [EXPIRY_ATTRIBUTE]: Math.floor(Date.now() / 1000) + KEEP_SECONDS },
  };
}

export function getJob(runtime: Runtime, ref: JobRef): Promise<StoredJob | undefined> {
  return getItem(runtime, jobItem(ref).place, StoredJob);
}

/** Gives the job that already has this id, if there is one. */
export function addJob(runtime: Runtime, job: StoredJob): Promise<StoredJob> {
  return changeItem(runtime, { ...jobItem(job), initial: job }, (current) =>
    current.version === 0 ? current : undefined,
  );
}

export function changeJob(
  runtime: Runtime,
  ref: JobRef,
  change: Change<StoredJob>,
): Promise<StoredJob | undefined> {
  return changeItem(runtime, jobItem(ref), async (job) => {
    const next = await change(job);
    return next && { ...next, updated_at: new Date().toISOString() };
  });
}

export async function removeJob(runtime: Runtime, ref: JobRef): Promise<void> {
  await deleteItem(runtime, jobItem(ref).place);
}

/** Every user's jobs whose `sweep_at` has come. */
export async function* jobsToSweep(runtime: Runtime, now: Date): AsyncGenerator<JobRef> {
  const Row = z.object({ pk: Id, sk: z.string() });
  const sk = { upTo: now.toISOString() };
  const rows = queryItems(runtime, { table: 'USERS_TABLE', index: 'gsi2', pk: TO_SWEEP, sk });
  for await (const row of rows) {
    const key = Row.parse(row);
    yield { user_id: key.pk, id: key.sk.slice(PREFIX.length) };
  }
}
