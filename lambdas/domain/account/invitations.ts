// Invitations to make an account. Whoever shows one has proved their address to an admin.
import { randomBytes } from 'node:crypto';
import { ApiError } from '#core/api/errors.ts';
import { INVITATION_DAYS, signUpPathFor } from '#core/records/members.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { usersByEmail } from '../../store/profiles.ts';
import { changeSiteInvitations, type SiteInvitation } from '../../store/site-invitations.ts';
import { take } from '../../store/table.ts';

const DAY_MS = 24 * 60 * 60_000;
const MOST_OPEN = 500;

export function newInvitation(email: string): SiteInvitation {
  return {
    token: randomBytes(18).toString('base64url'),
    email,
    expires_at: new Date(Date.now() + INVITATION_DAYS * DAY_MS).toISOString(),
  };
}

/** It takes the place of any other to that address. */
export function addSiteInvitation(runtime: Runtime, invitation: SiteInvitation): Promise<void> {
  return changeSiteInvitations(runtime, (open) => {
    const others = open.filter(({ email }) => email !== invitation.email);
    if (others.length < MOST_OPEN) return [...others, invitation];
    throw new ApiError('TOO_MANY', `At most ${MOST_OPEN} invitations can be open at once.`);
  });
}

export function withLink(
  site: string,
  invitation: SiteInvitation,
): SiteInvitation & { url: string } {
  return { ...invitation, url: site + signUpPathFor(invitation) };
}

export async function hasAccount(runtime: Runtime, address: string): Promise<boolean> {
  for await (const { email } of usersByEmail(runtime, { part: address })) {
    if (email === address) return true;
  }
  return false;
}

export async function hasNoAccounts(runtime: Runtime): Promise<boolean> {
  return (await take(usersByEmail(runtime, {}), 1)).length === 0;
}
