import { markRender } from '#lambdas/domain/video/allowance.ts';
import { getRender } from '#lambdas/domain/video/renders.ts';
import { updateJob } from '#lambdas/domain/work/jobs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { renderPrefix } from '#lambdas/store/object-keys.ts';
import { removeObjectsUnder } from '#lambdas/store/objects.ts';

const CANCELLED = {
  status: 'failed',
  error_code: 'CANCELLED',
  error_message: 'Cancelled',
} as const;

/** A step that is running sees that its job is over when it next reports, within a second. */
export const deleteRender: Handler<'deleteRender'> = async ({ runtime, gate }, input) => {
  const { record } = await gate.openTranscription(input.id);
  const render = await getRender(runtime, record, input.renderId);
  if (render) {
    const ref = { user_id: record.user_id, id: render.id };
    const job = await updateJob(runtime, ref, CANCELLED);
    await removeObjectsUnder(runtime, renderPrefix(record, render.id));
    await markRender(runtime, ref, { is_removed: true, is_refunded: job?.status === 'failed' });
  }
  return { success: true };
};
