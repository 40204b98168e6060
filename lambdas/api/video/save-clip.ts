import { ApiError } from '#core/api/errors.ts';
import { MAX_CLIPS } from '#core/clips/clip.ts';
import { isSame } from '#core/edits/edits-between.ts';
import { findRevision } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeClips } from '#lambdas/store/clips.ts';

export const saveClip: Handler<'saveClip'> = async ({ runtime, gate }, { id, clip }) => {
  const { record } = await gate.openTranscription(id);
  findRevision(record);
  if (
    clip.startMs >= Math.min(clip.endMs ?? Infinity, 1000 * record.duration_seconds || Infinity)
  ) {
    throw new ApiError('INVALID_REQUEST', 'A clip has to start before it and its recording end.');
  }

  const saved = { ...clip, version: clip.version + 1 };
  await changeClips(runtime, record, (clips) => {
    const stored = clips.find((each) => each.id === clip.id);
    // A save whose answer was lost comes here again.
    if (isSame(stored, saved)) return undefined;
    if ((stored?.version ?? 0) !== clip.version) {
      throw new ApiError('WRONG_STATE', 'This clip has been changed or deleted somewhere else.');
    }
    if (stored) return clips.map((each) => (each === stored ? saved : each));
    if (clips.length < MAX_CLIPS) return [...clips, saved];
    throw new ApiError('TOO_MANY', `A file has at most ${MAX_CLIPS} clips.`);
  });
  return saved;
};
