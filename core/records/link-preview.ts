import { z } from 'zod';
import { Count, Timestamp } from './common.ts';

export const Episode = z.object({
  title: z.string(),
  url: z.string().describe('The link to import.'),
  guid: z.string().optional().describe("The feed's own id for it."),
  published_at: Timestamp.nullable(),
  duration_seconds: Count.nullable().describe('As the feed has it.'),
});
export type Episode = z.infer<typeof Episode>;

export const Feed = z.object({
  kind: z.literal('feed'),
  title: z.string(),
  episodes: z.array(Episode).describe('Newest first.'),
  is_partial: z.boolean().describe('Whether the feed has more episodes than could be listed.'),
});
export type Feed = z.infer<typeof Feed>;

export const LinkedFile = z.object({
  kind: z.literal('file'),
  name: z.string().describe('Without its extension.'),
  extension: z.string(),
  size_bytes: Count.nullable().describe("Null if the server doesn't say."),
  platform: z.enum(['direct', 'dropbox', 'google-drive']),
});
export type LinkedFile = z.infer<typeof LinkedFile>;

/** What a link leads to. */
export const LinkPreview = z.discriminatedUnion('kind', [LinkedFile, Feed]);
export type LinkPreview = z.infer<typeof LinkPreview>;
