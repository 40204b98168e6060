import { z } from 'zod';
import { Count, Id, Timestamp } from './common.ts';
import { TranscriptionStatus } from './transcription.ts';

/** For one owner, over all their workspaces. */
export const MAX_PODCASTS = 50;

export const FollowedEpisode = z.object({
  title: z.string(),
  transcription_id: Id.nullable().describe('Null if it was left out, or has been deleted.'),
  status: TranscriptionStatus.nullable(),
  problem: z.string().nullable(),
});
export type FollowedEpisode = z.infer<typeof FollowedEpisode>;

/** A feed that a workspace follows. */
export const Podcast = z.object({
  id: Id,
  url: z.string(),
  title: z.string(),
  folder_id: Id.nullable(),
  automation_id: Id.nullable(),
  checked_at: Timestamp,
  problem: z.string().nullable().describe('What went wrong at the last check.'),
  waiting_count: Count.describe('New episodes that could not be started yet.'),
  episodes: z.array(FollowedEpisode).describe('The last few that were new, newest first.'),
});
export type Podcast = z.infer<typeof Podcast>;
