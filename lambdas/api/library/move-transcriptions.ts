import { ApiError } from '#core/api/errors.ts';
import { failuresOf, forEachFile } from '#lambdas/domain/library/bulk.ts';
import { moveTranscription } from '#lambdas/domain/transcription/move.ts';
import { findPlace } from '#lambdas/domain/transcription/place.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const moveTranscriptions: Handler<'moveTranscriptions'> = async (
  { runtime, gate },
  { transcriptionIds, ...destination },
) => {
  const { workspace } = await gate.openWorkspace(destination.workspaceId);
  const place = await findPlace(runtime, workspace, destination.folderId);
  const { results, errors } = await forEachFile(runtime, transcriptionIds, async (id) => {
    const { record } = await gate.openTranscription(id);
    if (record.user_id !== workspace.user_id) {
      throw new ApiError('FORBIDDEN', "A file can only move among its owner's workspaces.");
    }
    await moveTranscription(runtime, record, place);
  });
  return { moved: results.length, ...failuresOf(errors) };
};
