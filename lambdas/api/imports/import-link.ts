import { ApiError } from '#core/api/errors.ts';
import { personOf } from '#lambdas/domain/account/profiles.ts';
import { requireRoomToDownload, startImport } from '#lambdas/domain/imports/import-job.ts';
import { previewOf } from '#lambdas/domain/imports/preview.ts';
import { createTranscription } from '#lambdas/domain/transcription/create.ts';
import { removeTranscription } from '#lambdas/domain/transcription/end.ts';
import { present } from '#lambdas/domain/transcription/present.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

/** The link is tried first, so that one which is wrong or too large is refused at once. */
export const importLink: Handler<'importLink'> = async ({ runtime, caller, gate }, input) => {
  const { url, ...choices } = input;
  const { workspace } = await gate.openWorkspace(choices.workspaceId);
  await requireRoomToDownload(runtime, workspace.user_id);
  const file = await previewOf(runtime, gate.actorId, url);
  if (file.kind === 'feed') {
    throw new ApiError('BAD_ADDRESS', 'This is a podcast feed. Import one of its episodes.');
  }

  const request = {
    ...choices,
    fileName: choices.fileName ?? file.name,
    fileExt: file.extension,
    fileSize: file.size_bytes,
    platform: choices.platform ?? file.platform,
    inputMethod: choices.inputMethod ?? 'link',
    uploaded_by: personOf(caller.profile),
  };
  const record = await createTranscription(runtime, workspace, request, { status: 'downloading' });
  await startImport(runtime, record, url).catch(async (error: unknown) => {
    await removeTranscription(runtime, record);
    throw error;
  });
  return present(record);
};
