import { MAX_PRESETS } from '#core/records/named-preset.ts';
import { withNamed } from '#lambdas/domain/library/named-list.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changePresets } from '#lambdas/store/presets.ts';

export const savePreset: Handler<'savePreset'> = async ({ runtime, gate }, { id, preset }) => {
  const { workspace } = await gate.openWorkspace(id);
  const { presets } = await changePresets(runtime, workspace, (now) => ({
    presets: withNamed(now.presets, preset, ({ label }) => label, {
      most: MAX_PRESETS,
      noun: 'presets',
    }),
  }));
  return { presets };
};
