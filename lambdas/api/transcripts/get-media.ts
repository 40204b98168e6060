import { mediaAddresses } from '#lambdas/domain/transcription/media.ts';
import {
  hasUnseenPicture,
  isPreviewComing,
  startPreviewCopy,
} from '#lambdas/domain/video/source.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const getMedia: Handler<'getMedia'> = async ({ runtime, gate }, { id }) => {
  let { record } = await gate.openTranscription(id);
  if (hasUnseenPicture(record)) {
    await startPreviewCopy(runtime, record);
    ({ record } = await gate.openTranscription(id));
  }
  const addresses = await mediaAddresses(runtime, record);
  return isPreviewComing(record) ? { ...addresses, isPreviewComing: true } : addresses;
};
