import { unlessNotFound } from '#lambdas/domain/access/gate.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { thumbnailKey } from '#lambdas/store/object-keys.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';

export const getThumbnails: Handler<'getThumbnails'> = async ({ runtime, gate }, { ids }) => {
  const files = await Promise.all(
    ids.map((id) => gate.openTranscription(id).catch(unlessNotFound)),
  );
  const thumbnails = files
    .flatMap((file) => file?.record ?? [])
    .filter(({ has_thumbnail }) => has_thumbnail)
    .map(async (record) => ({
      id: record.id,
      url: await urlForBrowser(runtime, thumbnailKey(record)),
    }));
  return { thumbnails: await Promise.all(thumbnails) };
};
