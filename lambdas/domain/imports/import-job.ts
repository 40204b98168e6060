// A record that is `downloading` has one job, whose id follows from its own.
import { ApiError } from '#core/api/errors.ts';
import { isJobOver } from '#core/records/service-job.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { changeDownloads, getDownloads } from '../../store/downloads.ts';
import { getJob, type JobRef } from '../../store/jobs.ts';
import type { TranscriptionRecord, TranscriptionRef } from '../../store/transcription-record.ts';
import { getRecord } from '../../store/transcriptions.ts';
import { failAttempt } from '../transcription/end.ts';
import { createJob, startJob } from '../work/jobs.ts';

/** For one account, counting those that wait in the lane. */
const DOWNLOADS_AT_ONCE = 3;

function jobOf({ user_id, id }: TranscriptionRef): JobRef {
  return { user_id, id: `${id}-import` };
}

export function isDownloading(
  record: TranscriptionRecord | undefined,
): record is TranscriptionRecord & { status: 'downloading' } {
  return record?.status === 'downloading';
}

/** Those of the listed downloads that are still going. It throws if they leave no room. */
async function othersWithRoom(runtime: Runtime, user_id: string, ids: string[]): Promise<string[]> {
  const records = await Promise.all(ids.map((id) => getRecord(runtime, { user_id, id })));
  const going = records.filter(isDownloading).map(({ id }) => id);
  if (going.length < DOWNLOADS_AT_ONCE) return going;
  const message = `${DOWNLOADS_AT_ONCE} links are already downloading. Try again when one is done.`;
  throw new ApiError('RATE_LIMITED', message);
}

/** Refuses early, before anything is charged. `startImport` has the last word. */
export async function requireRoomToDownload(runtime: Runtime, userId: string): Promise<void> {
  await othersWithRoom(runtime, userId, await getDownloads(runtime, userId));
}

export async function startImport(
  runtime: Runtime,
  record: TranscriptionRecord,
  url: string,
): Promise<void> {
  const { user_id, id } = record;
  await changeDownloads(runtime, user_id, async (ids) =>
    ids.includes(id) ? ids : [...(await othersWithRoom(runtime, user_id, ids)), id],
  );
  const job = await createJob(runtime, {
    ...jobOf(record),
    service_type: 'link_import',
    entity_id: id,
    entity_name: record.original_filename,
    input: { url },
  });
  await startJob(runtime, job);
}

export async function failImport(
  runtime: Runtime,
  ref: TranscriptionRef,
  message = 'The download stopped before it was finished. Import the link again.',
  code: 'upload_failed' | 'refused' = 'upload_failed',
): Promise<void> {
  await failAttempt(runtime, { ...ref, attempt: 1 }, { code, message }, isDownloading);
}

/** For the sweep. However long a download has taken, it is left alone while it has a job. */
export async function endIfImportStopped(runtime: Runtime, ref: TranscriptionRef): Promise<void> {
  const job = await getJob(runtime, jobOf(ref));
  if (!job || isJobOver(job)) await failImport(runtime, ref);
}
