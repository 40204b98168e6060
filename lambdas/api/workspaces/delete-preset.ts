import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changePresets } from '#lambdas/store/presets.ts';

export const deletePreset: Handler<'deletePreset'> = async ({ runtime, gate }, { id, label }) => {
  const { workspace } = await gate.openWorkspace(id);
  const { presets } = await changePresets(runtime, workspace, (now) => ({
    presets: now.presets.filter((preset) => preset.label !== label),
  }));
  return { presets };
};
