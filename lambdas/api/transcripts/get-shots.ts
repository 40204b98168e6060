import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { readShots } from '#lambdas/store/shots.ts';

export const getShots: Handler<'getShots'> = async ({ runtime, gate }, { id }) => {
  const { record } = await gate.openTranscription(id);
  const shots = await readShots(runtime, record);
  return { frames: shots && shots.resumeAtMs === undefined ? shots.frames : null };
};
