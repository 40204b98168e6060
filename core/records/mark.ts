import { z } from 'zod';
import { Milliseconds, WordId } from '../transcript/model.ts';
import { Count, Id, Timestamp } from './common.ts';
import { Person } from './members.ts';

export const MAX_MARKS = 5000;
/** A mark with its comments is one stored item. */
export const MAX_COMMENTS = 50;
export const MAX_COMMENT_LENGTH = 2000;
export const MAX_QUOTE_LENGTH = 300;
export const MAX_EDGE_LENGTH = 60;

const Edge = z.object({
  id: WordId,
  text: z.string().max(MAX_EDGE_LENGTH),
  ms: Milliseconds.describe('The middle of the word.'),
});
export type Edge = z.infer<typeof Edge>;

/** The words that a mark hangs on, as they were when it was made. */
export const Anchor = z.object({
  first: Edge,
  last: Edge,
  quote: z.string().max(MAX_QUOTE_LENGTH).describe('Shown if the words are all deleted.'),
});
export type Anchor = z.infer<typeof Anchor>;

export const CommentText = z
  .string('Write a comment')
  .trim()
  .min(1, 'Write a comment')
  .max(MAX_COMMENT_LENGTH, `A comment has at most ${MAX_COMMENT_LENGTH} characters`);

export const Comment = z.object({
  id: Id,
  author: Person,
  text: z.string(),
  created_at: Timestamp,
});
export type Comment = z.infer<typeof Comment>;

export const Mark = z.object({
  id: Id,
  anchor: Anchor,
  author: Person,
  comments: z.array(Comment).describe('Oldest first. A highlight has none.'),
  is_resolved: z.boolean(),
  version: Count,
  created_at: Timestamp,
});
export type Mark = z.infer<typeof Mark>;
