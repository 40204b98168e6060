import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeRoster, getRoster } from '#lambdas/store/members.ts';
import { removeSiteInvitations } from '#lambdas/store/site-invitations.ts';

export const revokeInvitation: Handler<'revokeInvitation'> = async (
  { runtime, gate },
  { id, token },
) => {
  const { workspace } = await gate.openWorkspace(id);
  const { invitations } = await getRoster(runtime, workspace);
  if (invitations.some((each) => each.token === token)) {
    await removeSiteInvitations(runtime, (each) => each.token === token);
  }
  await changeRoster(runtime, workspace, (roster) => ({
    ...roster,
    invitations: roster.invitations.filter((each) => each.token !== token),
  }));
  return { success: true };
};
