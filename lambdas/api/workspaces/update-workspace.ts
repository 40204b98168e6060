import { requireUniqueName } from '#lambdas/domain/library/names.ts';
import { pickWorkspace, presentWorkspace } from '#lambdas/domain/library/workspaces.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeWorkspaces } from '#lambdas/store/workspaces.ts';

export const updateWorkspace: Handler<'updateWorkspace'> = async (
  { runtime, gate },
  { id, ...changes },
) => {
  const { user_id: ownerId } = (await gate.openWorkspace(id)).workspace;
  const workspaces = await changeWorkspaces(runtime, ownerId, (all) => {
    const changed = { ...pickWorkspace(all, id), ...changes };
    requireUniqueName('workspace', changed, all);
    return all.map((each) => (each.id === id ? changed : each));
  });
  return presentWorkspace(ownerId, pickWorkspace(workspaces, id));
};
