import { chosenRevision } from '#lambdas/domain/revisions/revisions.ts';
import { findRecord } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';

export const getTranscript: Handler<'getTranscript'> = async ({ runtime, userId }, input) => {
  const record = await findRecord(runtime, { user_id: userId, id: input.id });
  const { revision, key } = chosenRevision(record, input);
  return { revision, url: await urlForBrowser(runtime, key) };
};
