import { ApiError } from '#core/api/errors.ts';
import { downloadName } from '#core/files/names.ts';
import { disguiseOf, orderSilencedSound } from '#lambdas/domain/transcription/anonymised.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { anonymisedKey } from '#lambdas/store/object-keys.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';

export const getSilencedSound: Handler<'getSilencedSound'> = async ({ runtime, gate }, { id }) => {
  const { record } = await gate.openTranscription(id);
  const disguise = await disguiseOf(runtime, record);
  const state = await orderSilencedSound(runtime, record, disguise);
  if (state === 'failed')
    throw new ApiError('WRONG_STATE', "This file's sound could not be silenced.");

  const fileName = downloadName(disguise.fileName, 'mp3');
  const key = anonymisedKey(record, disguise.edition, 'sound');
  return {
    url: state === 'ready' ? await urlForBrowser(runtime, key, { saveAs: fileName }) : null,
    fileName,
  };
};
