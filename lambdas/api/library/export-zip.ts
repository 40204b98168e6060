import { ulid } from 'ulid';
import { ApiError } from '#core/api/errors.ts';
import { createJob, startJob } from '#lambdas/domain/work/jobs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { writeZipOrder } from '#lambdas/store/zip-orders.ts';

/** The format counts its entries in 16 bits. */
const MAX_ENTRIES = 65_535;

export const exportZip: Handler<'exportZip'> = async ({ runtime, gate }, order) => {
  const total_items = order.transcriptionIds.length;
  if (total_items * new Set(order.formats).size > MAX_ENTRIES) {
    throw new ApiError('TOO_MANY', 'That is too much for one ZIP. Choose fewer files or formats.');
  }

  const ref = { user_id: gate.actorId, id: ulid() };
  await writeZipOrder(runtime, ref, order);
  const job = await createJob(runtime, {
    ...ref,
    service_type: 'zip_export',
    input: {},
    entity_id: null,
    entity_name: `Transcripts ${new Date().toISOString().slice(0, 10)}.zip`,
    total_items,
  });
  await startJob(runtime, job);
  return job;
};
