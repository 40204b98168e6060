import { exists } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { thumbnailKey } from '#lambdas/store/object-keys.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';

export const getThumbnails: Handler<'getThumbnails'> = async ({ runtime, userId }, { ids }) => {
  const records = await Promise.all(ids.map((id) => getRecord(runtime, { user_id: userId, id })));
  const thumbnails = records
    .filter(exists)
    .filter(({ has_thumbnail }) => has_thumbnail)
    .map(async (record) => ({
      id: record.id,
      url: await urlForBrowser(runtime, thumbnailKey(record)),
    }));
  return { thumbnails: await Promise.all(thumbnails) };
};
