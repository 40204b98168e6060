import { findRecord } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { readShots } from '#lambdas/store/shots.ts';

export const getShots: Handler<'getShots'> = async ({ runtime, userId }, { id }) => {
  const shots = await readShots(runtime, await findRecord(runtime, { user_id: userId, id }));
  return { frames: shots && shots.resumeAtMs === undefined ? shots.frames : null };
};
