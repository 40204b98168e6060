import { z } from 'zod';
import { Id, Timestamp } from '../../records/common.ts';
import { FileShareLink, ShareLink } from '../../records/share-link.ts';
import type { Endpoint } from '../endpoint.ts';
import { MediaAddresses, SignedUrl } from './transcripts.ts';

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
      transcriptUrl: SignedUrl,
      media: MediaAddresses.nullable().describe('Null where the link leaves the recording out.'),
    }),
    needs: ['users', 'media:read'],
  },
} as const satisfies Record<string, Endpoint>;
