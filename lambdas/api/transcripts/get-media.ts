import { findRecord } from '#lambdas/domain/transcription/find.ts';
import { mediaAddresses } from '#lambdas/domain/transcription/media.ts';
import {
  hasUnseenPicture,
  isPreviewComing,
  startPreviewCopy,
} from '#lambdas/domain/video/source.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const getMedia: Handler<'getMedia'> = async ({ runtime, userId }, { id }) => {
  let record = await findRecord(runtime, { user_id: userId, id });
  if (hasUnseenPicture(record)) {
    await startPreviewCopy(runtime, record);
    record = await findRecord(runtime, record);
  }
  const addresses = await mediaAddresses(runtime, record);
  return isPreviewComing(record) ? { ...addresses, isPreviewComing: true } : addresses;
};
