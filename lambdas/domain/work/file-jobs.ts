import { ulid } from 'ulid';
import type { ServiceType } from '#core/records/service-job.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getJob, type StoredJob } from '../../store/jobs.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { findAndChange } from '../transcription/find.ts';
import type { JobInput } from './job-table.ts';
import { createJob, startJob } from './jobs.ts';

interface Order<Type extends ServiceType> {
  /** A file has one job for each purpose, however many ask at once. */
  purpose: string;
  service_type: Type;
  input: JobInput<Type>;
}

/** Gives the file's job for a purpose, which is started if there is none. Its progress is in percent. */
export async function joinFileJob<Type extends ServiceType>(
  runtime: Runtime,
  file: TranscriptionRecord,
  { purpose, ...order }: Order<Type>,
): Promise<StoredJob> {
  const { user_id, jobs } = await findAndChange(runtime, file, (current) =>
    current.jobs?.[purpose]
      ? undefined
      : { ...current, jobs: { ...current.jobs, [purpose]: ulid() } },
  );
  const ref = { user_id, id: jobs?.[purpose] ?? '' };
  const known = await getJob(runtime, ref);
  if (known) return known;

  const about = { entity_id: file.id, entity_name: file.original_filename, total_items: 100 };
  const job = await createJob(runtime, { ...ref, ...order, ...about });
  await startJob(runtime, job);
  return job;
}

/** Makes way for another, once a job is over. */
export async function forgetFileJob(
  runtime: Runtime,
  { user_id, entity_id, id }: StoredJob,
): Promise<void> {
  await findAndChange(runtime, { user_id, id: entity_id ?? '' }, (current) => ({
    ...current,
    jobs: Object.fromEntries(Object.entries(current.jobs ?? {}).filter(([, each]) => each !== id)),
  }));
}

export async function fileJob(
  runtime: Runtime,
  { user_id, jobs }: TranscriptionRecord,
  purpose: string,
): Promise<StoredJob | undefined> {
  const id = jobs?.[purpose];
  return id === undefined ? undefined : getJob(runtime, { user_id, id });
}
