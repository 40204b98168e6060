import { workingLinks } from '#lambdas/domain/transcription/share-links.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const listShareLinks: Handler<'listShareLinks'> = async ({ runtime, gate }, { id }) => {
  const { record } = await gate.openTranscription(id);
  return { links: (await workingLinks(runtime, record)).toReversed() };
};
