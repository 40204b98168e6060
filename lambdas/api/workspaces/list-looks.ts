import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getPresets } from '#lambdas/store/presets.ts';

export const listLooks: Handler<'listLooks'> = async ({ runtime, gate }, { id }) => {
  const { workspace } = await gate.openWorkspace(id);
  const { looks } = await getPresets(runtime, workspace);
  return { looks };
};
