import { z } from 'zod';
import { Id, Timestamp } from './common.ts';

/** A workspace's folders are one stored item, which has to stay small. */
export const MAX_FOLDERS = 500;

/** In place of a folder's id, for the files that are in none. */
export const UNORGANISED = 'unorganised';

export const FolderName = z
  .string('Folder name is required')
  .normalize('NFC')
  .trim()
  .min(1, 'Folder name is required')
  .max(80, 'A folder name has at most 80 characters')
  .regex(/^\P{Cc}*$/u, 'A folder name is one line');

export const Folder = z.object({
  id: Id,
  user_id: Id,
  workspace_id: Id,
  name: z.string(),
  created_at: Timestamp,
});
export type Folder = z.infer<typeof Folder>;

export const FOLDER_NOT_FOUND = 'Folder not found';
