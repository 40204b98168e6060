import { withLink } from '#lambdas/domain/account/invitations.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { siteAddress } from '#lambdas/runtime/parameters.ts';
import { getSiteInvitations } from '#lambdas/store/site-invitations.ts';

export const listSiteInvitations: Handler<'listSiteInvitations'> = async ({ runtime }) => {
  const [site, open] = await Promise.all([siteAddress(runtime), getSiteInvitations(runtime)]);
  return { invitations: open.map((invitation) => withLink(site, invitation)) };
};
