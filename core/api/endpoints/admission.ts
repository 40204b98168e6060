// Ways in that need no mail: an admin makes a link, and passes it on.
import { z } from 'zod';
import { Id, Timestamp } from '../../records/common.ts';
import { EmailAddress } from '../../records/members.ts';
import type { Endpoint } from '../endpoint.ts';

export const PASSWORD_LINK_HOURS = 24;

const FOR_ADMINS = { access: 'admin', lambda: 'admin' } as const;
const Done = z.object({ success: z.literal(true) });
const SiteInvitation = z.object({
  token: Id,
  email: z.string(),
  expires_at: Timestamp,
  url: z.string(),
});

export const admission = {
  listSiteInvitations: {
    ...FOR_ADMINS,
    method: 'GET',
    path: '/api/admin/invitations',
    summary: 'List the invitations to make an account that are still open',
    input: z.object({}),
    output: z.object({ invitations: z.array(SiteInvitation) }),
    needs: ['site:read', 'site-address'],
  },
  inviteToSite: {
    ...FOR_ADMINS,
    method: 'POST',
    path: '/api/admin/invitations',
    summary: 'Let one address make an account, whoever else may, and with no code to confirm',
    input: z.object({ email: EmailAddress }),
    output: SiteInvitation,
    status: 201,
    needs: ['site:write', 'site-address'],
  },
  revokeSiteInvitation: {
    ...FOR_ADMINS,
    method: 'DELETE',
    path: '/api/admin/invitations/{token}',
    summary: 'Take back an invitation to make an account',
    input: z.object({ token: Id }),
    output: Done,
    needs: ['site:write'],
  },
  createPasswordLink: {
    ...FOR_ADMINS,
    method: 'POST',
    path: '/api/admin/users/{userId}/password-link',
    summary: 'On a private site, make a link with which someone chooses a new password',
    input: z.object({ userId: Id }),
    output: z.object({ url: z.string(), expires_at: Timestamp }),
    status: 201,
    needs: ['site:read', 'site-address'],
  },
  setPasswordByLink: {
    method: 'PUT',
    path: '/api/password-links/{userId}/{token}',
    summary: "Choose a new password with an admin's link, and end every session",
    access: 'public',
    lambda: 'account',
    input: z.object({ userId: Id, token: Id, new_password: z.string().max(256) }),
    output: z.object({ email: z.string() }),
    needs: ['users', 'accounts', 'sockets'],
    worksInMaintenance: true,
  },
} as const satisfies Record<string, Endpoint>;
