import { ApiError } from '#core/api/errors.ts';
import {
  addSiteInvitation,
  hasAccount,
  newInvitation,
  withLink,
} from '#lambdas/domain/account/invitations.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { siteAddress } from '#lambdas/runtime/parameters.ts';

export const inviteToSite: Handler<'inviteToSite'> = async ({ runtime }, { email }) => {
  if (await hasAccount(runtime, email)) {
    throw new ApiError('DUPLICATE_NAME', `${email} already has an account.`);
  }
  const invitation = newInvitation(email);
  await addSiteInvitation(runtime, invitation);
  return withLink(await siteAddress(runtime), invitation);
};
