import { ApiError } from '#core/api/errors.ts';
import { MAX_PRESETS } from '#core/records/named-preset.ts';
import { findWorkspaceRef } from '#lambdas/domain/library/workspaces.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changePresets } from '#lambdas/store/presets.ts';

export const savePreset: Handler<'savePreset'> = async ({ runtime, userId }, { id, preset }) => {
  const workspace = await findWorkspaceRef(runtime, userId, id);
  const presets = await changePresets(runtime, workspace, (all) => {
    const others = all.filter(({ label }) => label.toLowerCase() !== preset.label.toLowerCase());
    if (others.length >= MAX_PRESETS)
      throw new ApiError('TOO_MANY', `A workspace has at most ${MAX_PRESETS} presets.`);
    return [...others, preset].sort((a, b) => a.label.localeCompare(b.label));
  });
  return { presets };
};
