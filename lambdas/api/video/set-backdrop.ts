import { findRecord } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { backdropKey } from '#lambdas/store/object-keys.ts';
import { writeObject } from '#lambdas/store/objects.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';

export const setBackdrop: Handler<'setBackdrop'> = async ({ runtime, userId }, image) => {
  const key = backdropKey(await findRecord(runtime, { user_id: userId, id: image.id }));
  const bytes = Buffer.from(image.base64, 'base64');
  await writeObject(runtime, key, bytes, { ContentType: image.contentType });
  return { backdropUrl: await urlForBrowser(runtime, key) };
};
