import { findRender, renderAddresses } from '#lambdas/domain/video/renders.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const getRender: Handler<'getRender'> = async ({ runtime, gate }, { id, renderId }) => {
  const { record } = await gate.openTranscription(id);
  const render = await findRender(runtime, record, renderId);
  return { ...render, ...(await renderAddresses(runtime, record, render)) };
};
