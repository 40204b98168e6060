import { ApiError } from '#core/api/errors.ts';
import { dismiss, tellOfChange } from '#lambdas/domain/access/membership.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const leaveWorkspace: Handler<'leaveWorkspace'> = async ({ runtime, gate }, { id }) => {
  const { workspace, role } = await gate.openWorkspace(id);
  if (role === 'owner')
    throw new ApiError('WRONG_STATE', "You own this workspace, so you can't leave it.");
  await dismiss(runtime, workspace, gate.actorId);
  await tellOfChange(runtime, workspace);
  return { success: true };
};
