import { liveLinks } from '#lambdas/domain/transcription/share-links.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const listShareLinks: Handler<'listShareLinks'> = async ({ gate }, { id }) => {
  const { record } = await gate.openTranscription(id);
  return { links: liveLinks(record).toReversed() };
};
