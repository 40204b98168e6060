import { addRevision, readRevision } from '#lambdas/domain/revisions/revisions.ts';
import { findRecord } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const restoreRevision: Handler<'restoreRevision'> = async ({ runtime, userId }, input) => {
  const { id, translation, baseRevision } = input;
  const record = await findRecord(runtime, { user_id: userId, id });
  const transcript = await readRevision(runtime, record, input);
  return addRevision(runtime, record, {
    translation,
    baseRevision,
    transcript,
    source: 'restore',
    keepBase: true,
  });
};
