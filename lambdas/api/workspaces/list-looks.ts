import { findWorkspaceRef } from '#lambdas/domain/library/workspaces.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getPresets } from '#lambdas/store/presets.ts';

export const listLooks: Handler<'listLooks'> = async ({ runtime, userId }, { id }) => {
  const { looks } = await getPresets(runtime, await findWorkspaceRef(runtime, userId, id));
  return { looks };
};
