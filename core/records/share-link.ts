import { z } from 'zod';
import { Id, Timestamp } from './common.ts';

export const MAX_SHARE_LINKS = 20;

export const LinkAccess = z
  .enum(['read', 'comment', 'correct'])
  .describe('Each includes those before it.');
export type LinkAccess = z.infer<typeof LinkAccess>;

/** Lets anyone who has it read the current revision of one transcript, at `/share/TOKEN`. */
export const ShareLink = z.object({
  token: Id,
  with_media: z.boolean(),
  access: LinkAccess.default('read'),
  is_anonymised: z.boolean().default(false),
  created_by: Id.optional().describe('The member who made it, if the owner did not.'),
  expires_at: Timestamp.nullable(),
  created_at: Timestamp,
});
export type ShareLink = z.infer<typeof ShareLink>;

export const FileShareLink = ShareLink.extend({ transcription_id: Id, file_name: z.string() });
export type FileShareLink = z.infer<typeof FileShareLink>;
