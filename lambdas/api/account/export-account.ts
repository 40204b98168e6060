import { decodeTime, ulid } from 'ulid';
import { quotaDay } from '#core/plans/quota-day.ts';
import { isJobOver } from '#core/records/service-job.ts';
import { createJob, startJob } from '#lambdas/domain/work/jobs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { chooseExportJob } from '#lambdas/store/account-exports.ts';
import { getJob, type JobRef } from '#lambdas/store/jobs.ts';

/** A job's id is chosen before the job is stored, within one request. */
const STORED_WITHIN_MS = 30_000;

async function isUnderWay(runtime: Runtime, ref: JobRef): Promise<boolean> {
  if (ref.id === '') return false;
  const job = await getJob(runtime, ref);
  return job ? !isJobOver(job) : Date.now() - decodeTime(ref.id) < STORED_WITHIN_MS;
}

/** Asking while an export is being made gives that one. */
export const exportAccount: Handler<'exportAccount'> = async ({ runtime, userId }) => {
  const id = await chooseExportJob(runtime, userId, async (latest) =>
    (await isUnderWay(runtime, { user_id: userId, id: latest })) ? latest : ulid(),
  );
  const job = await createJob(runtime, {
    id,
    user_id: userId,
    service_type: 'account_export',
    input: {},
    entity_id: null,
    entity_name: `Cuewright data ${quotaDay(new Date())}.zip`,
  });
  await startJob(runtime, job);
  return job;
};
