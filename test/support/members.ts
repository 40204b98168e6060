import type { MemberRole } from '#core/records/roles.ts';
import type { User } from './user.ts';

export async function join(owner: User, id: string, member: User, role: MemberRole) {
  const { token } = await owner.api('inviteMember', { id, email: member.email, role });
  return member.api('acceptInvitation', { token });
}
