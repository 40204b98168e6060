import { ApiError } from '#core/api/errors.ts';
import { findRun } from '#lambdas/domain/automations/runs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { filesPrefixOf } from '#lambdas/store/automation-runs.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';

export const getRunFile: Handler<'getRunFile'> = async (
  { runtime, gate },
  { id, runId, fileId },
) => {
  const { record } = await gate.openTranscription(id);
  const run = await findRun(runtime, { user_id: record.user_id, transcription_id: id, id: runId });
  const file = run.steps
    .flatMap(({ output }) => (output?.kind === 'files' ? output.files : []))
    .find((each) => each.id === fileId);
  if (!file) throw new ApiError('NOT_FOUND', 'File not found');

  const url = await urlForBrowser(runtime, filesPrefixOf(run) + file.id, { saveAs: file.name });
  return { url, fileName: file.name };
};
