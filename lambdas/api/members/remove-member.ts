import { dismiss, tellOfChange } from '#lambdas/domain/access/membership.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

/** One who is already gone counts as removed. */
export const removeMember: Handler<'removeMember'> = async ({ runtime, gate }, { id, userId }) => {
  const { workspace } = await gate.openWorkspace(id);
  await dismiss(runtime, workspace, userId);
  await tellOfChange(runtime, workspace);
  return { success: true };
};
