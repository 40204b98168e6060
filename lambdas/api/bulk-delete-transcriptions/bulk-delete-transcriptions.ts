import { failuresOf, forEachFile } from '#lambdas/domain/library/bulk.ts';
import { removeTranscription } from '#lambdas/domain/transcription/end.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

/** One that isn't found counts as deleted, so a request can safely be sent again. */
export const bulkDeleteTranscriptions: Handler<'bulkDeleteTranscriptions'> = async (
  { runtime, userId },
  { transcriptionIds },
) => {
  const { results, errors } = await forEachFile(runtime, transcriptionIds, (id) =>
    removeTranscription(runtime, { user_id: userId, id }),
  );
  return { deleted: results.length, ...failuresOf(errors) };
};
