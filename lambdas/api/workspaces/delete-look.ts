import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changePresets } from '#lambdas/store/presets.ts';

export const deleteLook: Handler<'deleteLook'> = async ({ runtime, gate }, { id, name }) => {
  const { workspace } = await gate.openWorkspace(id);
  const { looks } = await changePresets(runtime, workspace, (now) => ({
    looks: now.looks.filter((look) => look.name !== name),
  }));
  return { looks };
};
