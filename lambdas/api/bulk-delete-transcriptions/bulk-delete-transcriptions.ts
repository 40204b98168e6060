import { unlessNotFound } from '#lambdas/domain/access/gate.ts';
import { failuresOf, forEachFile } from '#lambdas/domain/library/bulk.ts';
import { removeTranscription } from '#lambdas/domain/transcription/end.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

/** One that isn't found counts as deleted, so a request can safely be sent again. */
export const bulkDeleteTranscriptions: Handler<'bulkDeleteTranscriptions'> = async (
  { runtime, gate },
  { transcriptionIds },
) => {
  const { results, errors } = await forEachFile(runtime, transcriptionIds, async (id) => {
    const file = await gate.openTranscription(id).catch(unlessNotFound);
    // Its own owner can finish a deletion that was cut short.
    await removeTranscription(runtime, file?.record ?? { user_id: gate.actorId, id });
  });
  return { deleted: results.length, ...failuresOf(errors) };
};
