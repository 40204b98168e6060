import { ApiError } from '#core/api/errors.ts';
import { MAX_WORKSPACES } from '#core/records/workspace.ts';
import { requireUniqueName } from '#lambdas/domain/library/names.ts';
import { presentWorkspace } from '#lambdas/domain/library/workspaces.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeWorkspaces, newWorkspace } from '#lambdas/store/workspaces.ts';

export const createWorkspace: Handler<'createWorkspace'> = async ({ runtime, userId }, look) => {
  const workspace = newWorkspace(look);
  await changeWorkspaces(runtime, userId, (all) => {
    const others = all.filter(({ id }) => id !== workspace.id);
    requireUniqueName('workspace', workspace, others);
    if (others.length >= MAX_WORKSPACES) {
      throw new ApiError('TOO_MANY', `You can have at most ${MAX_WORKSPACES} workspaces.`);
    }
    return [...others, workspace];
  });
  return presentWorkspace(userId, workspace);
};
