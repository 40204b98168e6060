import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeRoster } from '#lambdas/store/members.ts';

export const revokeInvitation: Handler<'revokeInvitation'> = async (
  { runtime, gate },
  { id, token },
) => {
  const { workspace } = await gate.openWorkspace(id);
  await changeRoster(runtime, workspace, (roster) => ({
    ...roster,
    invitations: roster.invitations.filter((each) => each.token !== token),
  }));
  return { success: true };
};
