import { chosenRevision } from '#lambdas/domain/revisions/revisions.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';

export const getTranscript: Handler<'getTranscript'> = async ({ runtime, gate }, input) => {
  const { record } = await gate.openTranscription(input.id);
  const { revision, key } = chosenRevision(record, input);
  return { revision, url: await urlForBrowser(runtime, key) };
};
