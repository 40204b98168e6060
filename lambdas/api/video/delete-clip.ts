import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeClips } from '#lambdas/store/clips.ts';

export const deleteClip: Handler<'deleteClip'> = async ({ runtime, gate }, { id, clipId }) => {
  const { record } = await gate.openTranscription(id);
  await changeClips(runtime, record, (clips) => {
    const others = clips.filter((clip) => clip.id !== clipId);
    return others.length < clips.length ? others : undefined;
  });
  return { success: true };
};
