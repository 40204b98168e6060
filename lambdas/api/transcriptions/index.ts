import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { cancelTranscription } from './cancel-transcription.ts';
import { freeUpSpace } from './free-up-space.ts';
import { getOriginal } from './get-original.ts';
import { getPlaceInLine } from './get-place-in-line.ts';
import { getTranscription } from './get-transcription.ts';
import { listTranscriptions } from './list-transcriptions.ts';
import { transcribeAgain } from './transcribe-again.ts';
import { updateTranscription } from './update-transcription.ts';

export const handler = serveApi<'transcriptions'>({
  cancelTranscription,
  freeUpSpace,
  getOriginal,
  getPlaceInLine,
  getTranscription,
  listTranscriptions,
  transcribeAgain,
  updateTranscription,
});
