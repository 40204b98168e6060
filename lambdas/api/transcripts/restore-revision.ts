import { addRevision, readRevision } from '#lambdas/domain/revisions/revisions.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const restoreRevision: Handler<'restoreRevision'> = async ({ runtime, gate }, input) => {
  const { id, translation, baseRevision } = input;
  const { record } = await gate.openTranscription(id);
  const transcript = await readRevision(runtime, record, input);
  return addRevision(runtime, record, {
    translation,
    baseRevision,
    transcript,
    source: 'restore',
    keepBase: true,
  });
};
