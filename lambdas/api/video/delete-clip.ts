import { findRecord } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeClips } from '#lambdas/store/clips.ts';

export const deleteClip: Handler<'deleteClip'> = async ({ runtime, userId }, { id, clipId }) => {
  const record = await findRecord(runtime, { user_id: userId, id });
  await changeClips(runtime, record, (clips) => {
    const others = clips.filter((clip) => clip.id !== clipId);
    return others.length < clips.length ? others : undefined;
  });
  return { success: true };
};
