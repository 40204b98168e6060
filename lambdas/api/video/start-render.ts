import { findClip } from '#lambdas/domain/video/clips.ts';
import { orderRender } from '#lambdas/domain/video/order-render.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const startRender: Handler<'startRender'> = async ({ runtime, gate }, input) => {
  const { id, clipId, cut, ...request } = input;
  const { record } = await gate.openTranscription(id);
  const clip = clipId === undefined ? undefined : await findClip(runtime, record, clipId);
  return orderRender(runtime, record, { ...request, clip, cut: clip ?? cut });
};
