import { failuresOf, forEachFile } from '#lambdas/domain/library/bulk.ts';
import { moveTranscription } from '#lambdas/domain/transcription/move.ts';
import { findPlace } from '#lambdas/domain/transcription/place.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const moveTranscriptions: Handler<'moveTranscriptions'> = async (
  { runtime, userId },
  { transcriptionIds, ...destination },
) => {
  const place = await findPlace(runtime, userId, destination);
  const { results, errors } = await forEachFile(runtime, transcriptionIds, (id) =>
    moveTranscription(runtime, { user_id: userId, id }, place),
  );
  return { moved: results.length, ...failuresOf(errors) };
};
