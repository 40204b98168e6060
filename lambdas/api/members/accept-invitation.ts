import { ApiError } from '#core/api/errors.ts';
import { MAX_MEMBERSHIPS } from '#core/records/members.ts';
import { presentJoined } from '#lambdas/domain/access/admission.ts';
import { deadInvitation, openInvitation, tellOfChange } from '#lambdas/domain/access/membership.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeRoster, membershipsOf, writeMembership } from '#lambdas/store/members.ts';

export const acceptInvitation: Handler<'acceptInvitation'> = async (
  { runtime, caller, userId },
  { token },
) => {
  const { workspace, invitation, ...host } = await openInvitation(runtime, token);
  const { email, role } = invitation;
  if (caller.profile.email.toLowerCase() !== email) {
    throw new ApiError(
      'FORBIDDEN',
      'This invitation is for another address. Sign in with that one.',
    );
  }
  if ((await membershipsOf(runtime, userId)).length >= MAX_MEMBERSHIPS) {
    throw new ApiError(
      'TOO_MANY',
      `You can be a member of ${MAX_MEMBERSHIPS} workspaces. Leave one first.`,
    );
  }

  const member = { id: userId, email, role, joined_at: new Date().toISOString() };
  await writeMembership(runtime, userId, workspace);
  await changeRoster(runtime, workspace, (roster) => {
    // A write that was stored, but whose answer was lost, comes here again.
    if (roster.members.some(({ id }) => id === userId)) return undefined;
    const invitations = roster.invitations.filter((each) => each.token !== token);
    if (invitations.length === roster.invitations.length) throw deadInvitation();
    return { ...roster, invitations, members: [...roster.members, member] };
  });
  await tellOfChange(runtime, workspace);
  return presentJoined({ ...host, role });
};
