import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { acceptInvitation } from './accept-invitation.ts';
import { getInvitation } from './get-invitation.ts';
import { inviteMember } from './invite-member.ts';
import { leaveWorkspace } from './leave-workspace.ts';
import { listMembers } from './list-members.ts';
import { removeMember } from './remove-member.ts';
import { revokeInvitation } from './revoke-invitation.ts';
import { setMemberRole } from './set-member-role.ts';
import { tellPresence } from './tell-presence.ts';

export const handler = serveApi<'members'>({
  acceptInvitation,
  getInvitation,
  inviteMember,
  leaveWorkspace,
  listMembers,
  removeMember,
  revokeInvitation,
  setMemberRole,
  tellPresence,
});
