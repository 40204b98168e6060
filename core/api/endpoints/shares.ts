import { z } from 'zod';
import { Edits } from '../../edits/edit.ts';
import { Count, Id, Timestamp } from '../../records/common.ts';
import { GuestName } from '../../records/members.ts';
import { FileShareLink, LinkAccess, ShareLink } from '../../records/share-link.ts';
import type { Endpoint } from '../endpoint.ts';
import { BaseRevision, MediaAddresses, SignedUrl } from './transcripts.ts';

export const shares = {
  listShareLinks: {
    method: 'GET',
    path: '/api/transcriptions/{id}/shares',
    summary: "List a transcript's share links that still work, newest first",
    access: 'user',
    role: 'editor',
    lambda: 'shares',
    input: z.object({ id: Id }),
    output: z.object({ links: z.array(ShareLink) }),
    needs: [],
  },
  listAllShareLinks: {
    method: 'GET',
    path: '/api/share-links',
    summary: 'List the share links of all your transcripts that still work, newest first',
    access: 'user',
    lambda: 'shares',
    input: z.object({}),
    output: z.object({ links: z.array(FileShareLink) }),
    needs: [],
  },
  createShareLink: {
    method: 'POST',
    path: '/api/transcriptions/{id}/shares',
    summary: 'Make a link that lets anyone read the transcript',
    access: 'user',
    role: 'editor',
    lambda: 'shares',
    input: z.object({
      id: Id,
      with_media: z.boolean().default(true),
      access: LinkAccess.default('read'),
      is_anonymised: z
        .boolean()
        .default(false)
        .describe("Applies the workspace's pseudonyms. Such a link is only for reading."),
      expires_at: Timestamp.nullable().default(null),
    }),
    output: ShareLink,
    status: 201,
    needs: [],
  },
  revokeShareLink: {
    method: 'DELETE',
    path: '/api/transcriptions/{id}/shares/{token}',
    summary: 'Stop a share link from working',
    access: 'user',
    role: 'editor',
    lambda: 'shares',
    input: z.object({ id: Id, token: Id }),
    output: z.object({ success: z.literal(true) }),
    needs: [],
  },
  getShared: {
    method: 'GET',
    path: '/api/shares/{token}',
    summary: 'Get the addresses of what a share link shows',
    access: 'public',
    lambda: 'shares',
    input: z.object({ token: Id }),
    output: z.object({
      name: z.string(),
      access: LinkAccess.default('read'),
      revision: Count.default(0),
      transcriptUrl: SignedUrl,
      media: MediaAddresses.nullable().describe('Null where the link leaves the recording out.'),
    }),
    needs: ['users', 'media:read', 'media:write', 'jobs:start'],
  },
  saveGuestCorrection: {
    method: 'POST',
    path: '/api/shares/{token}/revisions',
    summary: 'Apply edits to the text and the speakers, as a guest',
    access: 'public',
    lambda: 'shares',
    input: z.object({ token: Id, name: GuestName, baseRevision: BaseRevision, edits: Edits }),
    output: z.object({ revision: Count }),
    status: 201,
    needs: ['users', 'site:write', 'push', 'media:read', 'media:write', 'media:delete'],
  },
} as const satisfies Record<string, Endpoint>;
