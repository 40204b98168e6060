import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getPresets } from '#lambdas/store/presets.ts';

export const listPresets: Handler<'listPresets'> = async ({ runtime, gate }, { id }) => {
  const { workspace } = await gate.openWorkspace(id);
  const { presets } = await getPresets(runtime, workspace);
  return { presets };
};
