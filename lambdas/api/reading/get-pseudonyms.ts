import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { readPseudonyms } from '#lambdas/store/pseudonyms.ts';

export const getPseudonyms: Handler<'getPseudonyms'> = async ({ runtime, gate }, { id }) => {
  const { workspace } = await gate.openWorkspace(id);
  return readPseudonyms(runtime, workspace);
};
