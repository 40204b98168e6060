import { findWorkspace } from '#lambdas/domain/library/workspaces.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { readVocabulary } from '#lambdas/store/vocabularies.ts';

export const getVocabulary: Handler<'getVocabulary'> = async ({ runtime, userId }, { id }) => {
  await findWorkspace(runtime, userId, id);
  return { terms: await readVocabulary(runtime, userId, id) };
};
