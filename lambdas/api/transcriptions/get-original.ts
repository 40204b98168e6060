import { ApiError } from '#core/api/errors.ts';
import { downloadName } from '#core/files/names.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { originalKey } from '#lambdas/store/object-keys.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';

export const getOriginal: Handler<'getOriginal'> = async ({ runtime, gate }, { id }) => {
  const { record } = await gate.openTranscription(id);
  if (!record.has_original) throw new ApiError('WRONG_STATE', 'The original file is not stored.');
  const fileName = downloadName(record.original_filename, record.file_extension);
  return { url: await urlForBrowser(runtime, originalKey(record), { saveAs: fileName }), fileName };
};
