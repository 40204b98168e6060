import { compareNames } from '#core/records/name-order.ts';
import { findWorkspaceRef } from '#lambdas/domain/library/workspaces.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { automationsIn } from '#lambdas/store/automations.ts';

export const listAutomations: Handler<'listAutomations'> = async (
  { runtime, userId },
  { workspaceId },
) => {
  const all = await automationsIn(runtime, await findWorkspaceRef(runtime, userId, workspaceId));
  return { automations: all.sort((a, b) => compareNames(a.name, b.name)) };
};
