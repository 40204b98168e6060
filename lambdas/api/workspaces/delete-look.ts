import { findWorkspaceRef } from '#lambdas/domain/library/workspaces.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changePresets } from '#lambdas/store/presets.ts';

export const deleteLook: Handler<'deleteLook'> = async ({ runtime, userId }, { id, name }) => {
  const workspace = await findWorkspaceRef(runtime, userId, id);
  const { looks } = await changePresets(runtime, workspace, (now) => ({
    looks: now.looks.filter((look) => look.name !== name),
  }));
  return { looks };
};
