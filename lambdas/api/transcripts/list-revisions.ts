import { revisionsOf } from '#lambdas/domain/revisions/revisions.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const listRevisions: Handler<'listRevisions'> = async ({ gate }, input) => {
  const { record } = await gate.openTranscription(input.id);
  return { revisions: revisionsOf(record, input.translation).toReversed() };
};
