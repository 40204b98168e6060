import type { Member } from '#core/records/members.ts';
import { limitsOfUser } from '#lambdas/domain/account/plans.ts';
import { personOf } from '#lambdas/domain/account/profiles.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getRoster } from '#lambdas/store/members.ts';
import { getProfile } from '#lambdas/store/profiles.ts';

export const listMembers: Handler<'listMembers'> = async ({ runtime, gate }, { id }) => {
  const { workspace, role } = await gate.openWorkspace(id);
  const roster = await getRoster(runtime, workspace);
  const everybody = [{ id: workspace.user_id, role: 'owner' as const }, ...roster.members];
  const members = await Promise.all(
    everybody.map(async (member): Promise<Member[]> => {
      const profile = await getProfile(runtime, member.id);
      return profile ? [{ ...member, name: personOf(profile).name, email: profile.email }] : [];
    }),
  );
  return {
    members: members.flat(),
    invitations: role === 'owner' ? roster.invitations : [],
    max_members: (await limitsOfUser(runtime, workspace.user_id)).max_members,
  };
};
