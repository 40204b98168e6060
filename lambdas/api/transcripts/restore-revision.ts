import { personOf } from '#lambdas/domain/account/profiles.ts';
import { readRevision, saveRevision } from '#lambdas/domain/revisions/revisions.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const restoreRevision: Handler<'restoreRevision'> = async (
  { runtime, caller, gate },
  input,
) => {
  const { id, translation, baseRevision } = input;
  const { record } = await gate.openTranscription(id);
  const transcript = await readRevision(runtime, record, input);
  return saveRevision(runtime, record, {
    translation,
    baseRevision,
    transcript,
    source: 'restore',
    author: personOf(caller.profile),
    keepBase: true,
  });
};
