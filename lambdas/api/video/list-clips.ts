import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getClips } from '#lambdas/store/clips.ts';
import { backdropKey } from '#lambdas/store/object-keys.ts';
import { objectSize } from '#lambdas/store/objects.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';

export const listClips: Handler<'listClips'> = async ({ runtime, gate }, { id }) => {
  const { record } = await gate.openTranscription(id);
  const key = backdropKey(record);
  const [clips, bytes] = await Promise.all([getClips(runtime, record), objectSize(runtime, key)]);
  return { clips, backdropUrl: bytes === undefined ? null : await urlForBrowser(runtime, key) };
};
