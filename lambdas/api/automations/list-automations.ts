import { compareNames } from '#core/records/name-order.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { automationsIn } from '#lambdas/store/automations.ts';

export const listAutomations: Handler<'listAutomations'> = async (
  { runtime, gate },
  { workspaceId },
) => {
  const { workspace } = await gate.openWorkspace(workspaceId);
  const all = await automationsIn(runtime, workspace);
  return { automations: all.sort((a, b) => compareNames(a.name, b.name)) };
};
