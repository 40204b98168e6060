import { MAX_PRESETS } from '#core/records/named-preset.ts';
import { withNamed } from '#lambdas/domain/library/named-list.ts';
import { findWorkspaceRef } from '#lambdas/domain/library/workspaces.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changePresets } from '#lambdas/store/presets.ts';

export const savePreset: Handler<'savePreset'> = async ({ runtime, userId }, { id, preset }) => {
  const workspace = await findWorkspaceRef(runtime, userId, id);
  const { presets } = await changePresets(runtime, workspace, (now) => ({
    presets: withNamed(now.presets, preset, ({ label }) => label, {
      most: MAX_PRESETS,
      noun: 'presets',
    }),
  }));
  return { presets };
};
