import { openInvitation } from '#lambdas/domain/access/membership.ts';
import { personOf } from '#lambdas/domain/account/profiles.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const getInvitation: Handler<'getInvitation'> = async ({ runtime }, { token }) => {
  const { invitation, details, owner } = await openInvitation(runtime, token);
  return { ...invitation, workspace_name: details.name, owner_name: personOf(owner).name };
};
