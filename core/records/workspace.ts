import { z } from 'zod';
import { Id, Timestamp } from './common.ts';
import { Role } from './roles.ts';

export const MAX_WORKSPACES = 100;

export const WorkspaceColor = z.enum([
  'blue',
  'green',
  'purple',
  'orange',
  'red',
  'pink',
  'teal',
  'gray',
]);
export type WorkspaceColor = z.infer<typeof WorkspaceColor>;

export const DEFAULT_WORKSPACE = { name: 'personal', color: 'blue' } as const;

/** Letters and digits of any script. Marks and joiners are how many scripts spell their letters. */
const LETTERS_DIGITS_AND_SPACES = /^(?:[\p{L}\p{M}\p{N} ]|\u200c|\u200d)*$/u;

export const WorkspaceName = z
  .string('Workspace name is required')
  .normalize('NFC')
  .trim()
  .min(1, 'Workspace name is required')
  .max(60, 'A workspace name has at most 60 characters')
  .regex(LETTERS_DIGITS_AND_SPACES, 'Only letters, numbers and spaces are allowed');

export const Workspace = z.object({
  id: Id,
  user_id: Id,
  name: z.string(),
  color: WorkspaceColor,
  free_space_on_completion: z
    .boolean()
    .describe('Whether an original is replaced by a small audio copy once it is transcribed.'),
  role: Role.default('owner').describe('Yours. `user_id` is the owner.'),
  is_shared: z.boolean().default(false).describe('Whether it has members, or anyone is invited.'),
  created_at: Timestamp,
});
export type Workspace = z.infer<typeof Workspace>;

export const MAX_VOCABULARY_TERMS = 200;
export const MAX_TERM_LENGTH = 80;

/** Names and terms that the recogniser should spell the workspace's way. */
export const Vocabulary = z
  .array(
    z
      .string()
      .trim()
      .min(1)
      .max(MAX_TERM_LENGTH, `A term has at most ${MAX_TERM_LENGTH} characters`),
  )
  .max(MAX_VOCABULARY_TERMS, `A vocabulary has at most ${MAX_VOCABULARY_TERMS} terms`);
export type Vocabulary = z.infer<typeof Vocabulary>;
