import { findRecord } from '#lambdas/domain/transcription/find.ts';
import { findRender, renderAddresses } from '#lambdas/domain/video/renders.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const getRender: Handler<'getRender'> = async ({ runtime, userId }, { id, renderId }) => {
  const record = await findRecord(runtime, { user_id: userId, id });
  const render = await findRender(runtime, record, renderId);
  return { ...render, ...(await renderAddresses(runtime, record, render)) };
};
