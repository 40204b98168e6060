import { findWorkspaceRef } from '#lambdas/domain/library/workspaces.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getPresets } from '#lambdas/store/presets.ts';

export const listPresets: Handler<'listPresets'> = async ({ runtime, userId }, { id }) => {
  const { presets } = await getPresets(runtime, await findWorkspaceRef(runtime, userId, id));
  return { presets };
};
