import { revisionsOf } from '#lambdas/domain/revisions/revisions.ts';
import { findRecord } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const listRevisions: Handler<'listRevisions'> = async ({ runtime, userId }, input) => {
  const record = await findRecord(runtime, { user_id: userId, id: input.id });
  return { revisions: revisionsOf(record, input.translation).toReversed() };
};
