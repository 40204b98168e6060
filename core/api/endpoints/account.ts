import { z } from 'zod';
import { Id } from '../../records/common.ts';
import { Preferences } from '../../records/preferences.ts';
import { Profile } from '../../records/profile.ts';
import { ServiceJob } from '../../records/service-job.ts';
import { Usage } from '../../records/usage.ts';
import type { Endpoint } from '../endpoint.ts';

export const account = {
  getProfile: {
    method: 'GET',
    path: '/api/profile',
    summary: 'Get your profile',
    access: 'user',
    lambda: 'account',
    input: z.object({}),
    output: Profile,
    needs: [],
  },
  updateProfile: {
    method: 'PATCH',
    path: '/api/profile',
    summary: 'Change your name, or what the upload form starts with',
    access: 'user',
    lambda: 'account',
    input: Preferences.partial(),
    output: Profile,
    needs: [],
  },
  exportAccount: {
    method: 'POST',
    path: '/api/account/export',
    summary: 'Start a job that writes all your data but the media into a ZIP',
    access: 'user',
    lambda: 'account',
    input: z.object({}),
    output: ServiceJob,
    status: 201,
    needs: ['jobs:start'],
  },
  deleteAccount: {
    method: 'POST',
    path: '/api/account/delete',
    summary: 'Delete your account, everything in it and your subscription',
    access: 'user',
    lambda: 'account',
    input: z.object({ email: z.string().max(300).describe('Yours, to confirm.') }),
    output: z.object({ success: z.literal(true) }),
    needs: ['jobs:start'],
  },
  getUsage: {
    method: 'GET',
    path: '/api/usage',
    summary: "Get today's count, your storage and the limits that apply to you",
    access: 'user',
    role: 'editor',
    lambda: 'account',
    input: z.object({
      workspaceId: Id.optional().describe(
        "Gives those of this workspace's owner, which uploads to it count against.",
      ),
    }),
    output: Usage,
    needs: ['site:write'],
  },
  signOut: {
    method: 'POST',
    path: '/api/sign-out',
    summary: 'Refuse every token issued to you until now',
    access: 'user',
    lambda: 'account',
    input: z.object({}),
    output: z.object({ success: z.literal(true) }),
    needs: ['sockets'],
    worksInMaintenance: true,
  },
  changePassword: {
    method: 'PUT',
    path: '/api/password',
    summary: 'Change your password, and end every session, this one too',
    access: 'user',
    lambda: 'account',
    input: z.object({
      current_password: z.string().min(1, 'Enter your current password.').max(256),
      new_password: z.string().max(256),
    }),
    output: z.object({ success: z.literal(true) }),
    needs: ['accounts', 'sockets'],
    worksInMaintenance: true,
  },
  createSocketTicket: {
    method: 'POST',
    path: '/api/socket-tickets',
    summary: 'Get a ticket that opens one WebSocket within a minute, as `?ticket=`',
    access: 'user',
    lambda: 'account',
    input: z.object({}),
    output: z.object({ ticket: z.string() }),
    needs: ['sockets'],
    worksInMaintenance: true,
  },
} as const satisfies Record<string, Endpoint>;
