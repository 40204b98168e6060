import type { Runtime } from '../runtime/runtime.ts';
import type { StoredJob } from '../store/jobs.ts';
import type { TranscriptionRecord } from '../store/transcription-record.ts';
import { recordsOfUser } from '../store/transcriptions.ts';

/** A step's worth: seconds of work, and few enough steps for an execution's history. */
export const BATCH_SIZE = 100;

/** The next of the owner's records that a job is about, and the cursor after them: null at the end. */
export async function nextBatch(
  runtime: Runtime,
  job: StoredJob,
  isWanted: (record: TranscriptionRecord) => boolean,
): Promise<{ batch: TranscriptionRecord[]; cursor: string | null }> {
  const batch: TranscriptionRecord[] = [];
  for await (const record of recordsOfUser(runtime, job.user_id, job.cursor ?? undefined)) {
    if (!isWanted(record)) continue;
    if (batch.length === BATCH_SIZE) return { batch, cursor: record.id };
    batch.push(record);
  }
  return { batch, cursor: null };
}
