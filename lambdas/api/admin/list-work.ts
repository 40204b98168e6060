import type { Work } from '#core/records/admin.ts';
import { isActive } from '#core/records/transcription.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { listFailures } from '#lambdas/store/admin-lists.ts';
import { getJob, jobsToSweep } from '#lambdas/store/jobs.ts';
import { getProfile } from '#lambdas/store/profiles.ts';
import { slotHolders, waitingInQueue } from '#lambdas/store/queue.ts';
import { take } from '#lambdas/store/table.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';

type Entry = Omit<Work, 'email'>;

const MOST_LISTED = 100;
/** Every job that isn't over is due to be swept before this. */
const FAR_AHEAD = new Date('9999-01-01');

async function transcriptions(runtime: Runtime): Promise<Entry[]> {
  const refs = [
    ...(await slotHolders(runtime, 'speech')),
    ...(await take(waitingInQueue(runtime, 'speech'), MOST_LISTED)),
  ];
  const distinct = new Map(refs.map((ref) => [ref.id, ref]));
  const records = await Promise.all([...distinct.values()].map((ref) => getRecord(runtime, ref)));
  return records.flatMap((record) => {
    if (!record?.progress || !isActive(record.status)) return [];
    const { id, user_id, progress, updated_at: at } = record;
    const detail = `${progress.stage}, ${Math.round(progress.percent)}%`;
    return { id, user_id, kind: 'transcription', detail, at };
  });
}

async function jobs(runtime: Runtime): Promise<Entry[]> {
  const refs = await take(jobsToSweep(runtime, FAR_AHEAD), MOST_LISTED);
  return (await Promise.all(refs.map((ref) => getJob(runtime, ref)))).flatMap((job) =>
    job ? { ...job, kind: job.service_type, detail: job.status, at: job.updated_at } : [],
  );
}

async function withEmails(runtime: Runtime, entries: Entry[]): Promise<Work[]> {
  const userIds = [...new Set(entries.map(({ user_id }) => user_id))];
  const profiles = await Promise.all(userIds.map((id) => getProfile(runtime, id)));
  const emails = new Map(profiles.map((profile) => [profile?.id, profile?.email]));
  return entries.map((entry) => ({ ...entry, email: emails.get(entry.user_id) ?? '' }));
}

export const listWork: Handler<'listWork'> = async ({ runtime }) => ({
  running: await withEmails(runtime, [
    ...(await transcriptions(runtime)),
    ...(await jobs(runtime)),
  ]),
  failed: await withEmails(runtime, await listFailures(runtime)),
});
