import type { Runtime } from '../../runtime/runtime.ts';
import type { StoredJob } from '../../store/jobs.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { createJob, startJob } from '../work/jobs.ts';

/** The job waits for the record's attempt to end. With an id, asking twice makes one job. */
export async function startFreeingSpace(
  runtime: Runtime,
  record: TranscriptionRecord,
  { id, onlyIfCompleted = false }: { id?: string; onlyIfCompleted?: boolean } = {},
): Promise<StoredJob> {
  const job = await createJob(runtime, {
    id,
    user_id: record.user_id,
    service_type: 'free_space',
    entity_id: record.id,
    entity_name: record.original_filename,
    total_items: 1,
    input: { attempt: record.attempt, onlyIfCompleted },
  });
  await startJob(runtime, job);
  return job;
}
