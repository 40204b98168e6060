import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { backdropKey } from '#lambdas/store/object-keys.ts';
import { writeObject } from '#lambdas/store/objects.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';

export const setBackdrop: Handler<'setBackdrop'> = async ({ runtime, gate }, image) => {
  const { record } = await gate.openTranscription(image.id);
  const key = backdropKey(record);
  const bytes = Buffer.from(image.base64, 'base64');
  await writeObject(runtime, key, bytes, { ContentType: image.contentType });
  return { backdropUrl: await urlForBrowser(runtime, key) };
};
