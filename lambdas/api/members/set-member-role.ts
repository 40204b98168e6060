import { ApiError } from '#core/api/errors.ts';
import { tellOfChange } from '#lambdas/domain/access/membership.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeRoster } from '#lambdas/store/members.ts';

export const setMemberRole: Handler<'setMemberRole'> = async (
  { runtime, gate },
  { id, userId, role },
) => {
  const { workspace } = await gate.openWorkspace(id);
  await changeRoster(runtime, workspace, (roster) => {
    if (!roster.members.some((member) => member.id === userId))
      throw new ApiError('NOT_FOUND', 'Member not found');
    return {
      ...roster,
      members: roster.members.map((each) => (each.id === userId ? { ...each, role } : each)),
    };
  });
  await tellOfChange(runtime, workspace);
  return { success: true };
};
