import { shareLinksOf } from '#lambdas/domain/transcription/share-links.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const listAllShareLinks: Handler<'listAllShareLinks'> = async ({ runtime, userId }) => ({
  links: await shareLinksOf(runtime, userId),
});
