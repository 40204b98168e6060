import { findRecord } from '#lambdas/domain/transcription/find.ts';
import { liveLinks } from '#lambdas/domain/transcription/share-links.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const listShareLinks: Handler<'listShareLinks'> = async ({ runtime, userId }, { id }) => ({
  links: liveLinks(await findRecord(runtime, { user_id: userId, id })).toReversed(),
});
