import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { readVocabulary } from '#lambdas/store/vocabularies.ts';

export const getVocabulary: Handler<'getVocabulary'> = async ({ runtime, gate }, { id }) => {
  const { workspace } = await gate.openWorkspace(id);
  return { terms: await readVocabulary(runtime, workspace.user_id, id) };
};
