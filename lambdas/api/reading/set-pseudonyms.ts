import { ApiError } from '#core/api/errors.ts';
import { isSame } from '#core/edits/edits-between.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changePseudonyms } from '#lambdas/store/pseudonyms.ts';

export const setPseudonyms: Handler<'setPseudonyms'> = async (
  { runtime, gate },
  { id, pseudonyms, version },
) => {
  const { workspace } = await gate.openWorkspace(id);
  return changePseudonyms(runtime, workspace, (list) => {
    if (isSame(list.pseudonyms, pseudonyms)) return undefined;
    if (version !== undefined && version !== list.version) {
      throw new ApiError('WRONG_STATE', 'The list has been changed somewhere else.');
    }
    return { ...list, pseudonyms };
  });
};
