import { findWorkspaceRef } from '#lambdas/domain/library/workspaces.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changePresets } from '#lambdas/store/presets.ts';

export const deletePreset: Handler<'deletePreset'> = async ({ runtime, userId }, { id, label }) => {
  const workspace = await findWorkspaceRef(runtime, userId, id);
  const { presets } = await changePresets(runtime, workspace, (now) => ({
    presets: now.presets.filter((preset) => preset.label !== label),
  }));
  return { presets };
};
