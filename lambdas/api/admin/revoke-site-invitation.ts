import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { removeSiteInvitations } from '#lambdas/store/site-invitations.ts';

export const revokeSiteInvitation: Handler<'revokeSiteInvitation'> = async (
  { runtime },
  { token },
) => {
  await removeSiteInvitations(runtime, (invitation) => invitation.token === token);
  return { success: true };
};
