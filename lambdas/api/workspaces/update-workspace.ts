import { requireUniqueName } from '#lambdas/domain/library/names.ts';
import { pickWorkspace, presentWorkspace } from '#lambdas/domain/library/workspaces.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getRoster } from '#lambdas/store/members.ts';
import { changeWorkspaces } from '#lambdas/store/workspaces.ts';

export const updateWorkspace: Handler<'updateWorkspace'> = async (
  { runtime, gate },
  { id, ...changes },
) => {
  const { workspace } = await gate.openWorkspace(id);
  const workspaces = await changeWorkspaces(runtime, workspace.user_id, (all) => {
    const changed = { ...pickWorkspace(all, id), ...changes };
    requireUniqueName('workspace', changed, all);
    return all.map((each) => (each.id === id ? changed : each));
  });
  return presentWorkspace(
    workspace.user_id,
    pickWorkspace(workspaces, id),
    await getRoster(runtime, workspace),
  );
};
