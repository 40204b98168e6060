import { z } from 'zod';
import { EpisodeChoices } from '#core/api/endpoints/podcasts.ts';
import { Count, Id, Timestamp } from '#core/records/common.ts';
import { Person } from '#core/records/members.ts';
import { FollowedEpisode, Podcast } from '#core/records/podcast.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { collect, countItems, deleteItem, getItem, parseItem, queryItems } from './table.ts';
import { type Change, changeItem, type VersionedItem } from './versioned.ts';
import type { WorkspaceRef } from './workspaces.ts';

export type PodcastRef = WorkspaceRef & { id: string };

const WaitingEpisode = z.object({
  title: z.string(),
  url: z.string(),
  /** Chosen before the record is made, so that no crash and no second check makes two. */
  transcription_id: Id,
});
export type WaitingEpisode = z.infer<typeof WaitingEpisode>;

const StoredPodcast = Podcast.pick({
  id: true,
  url: true,
  title: true,
  checked_at: true,
  problem: true,
}).extend({
  user_id: Id,
  workspace_id: Id,
  choices: EpisodeChoices,
  followed_by: Person,
  /** What the feed has held: see domain/podcasts/new-episodes.ts. */
  memory: z.object({ marks: z.array(z.string()), newest_at: Timestamp.nullable() }),
  /** Oldest first. */
  waiting: z.array(WaitingEpisode),
  recent: z.array(FollowedEpisode.omit({ status: true })),
  check_at: Timestamp,
  version: Count,
});
export type StoredPodcast = z.infer<typeof StoredPodcast>;

const PREFIX = 'podcast#';
const TO_CHECK = 'podcasts-to-check';

function itemOf({ user_id, workspace_id, id }: PodcastRef): VersionedItem<StoredPodcast> {
  return {
    place: { table: 'USERS_TABLE', pk: user_id, sk: `${PREFIX}${workspace_id}#${id}` },
    schema: StoredPodcast,
    indexed: ({ check_at }) => ({ gsi2pk: TO_CHECK, gsi2sk: check_at }),
  };
}

export function getPodcast(runtime: Runtime, ref: PodcastRef): Promise<StoredPodcast | undefined> {
  return getItem(runtime, itemOf(ref).place, StoredPodcast);
}

/** Of one that is followed already, only the choices change. */
export function addPodcast(runtime: Runtime, podcast: StoredPodcast): Promise<StoredPodcast> {
  return changeItem(runtime, { ...itemOf(podcast), initial: podcast }, (current) => ({
    ...current,
    choices: podcast.choices,
  }));
}

export function changePodcast(
  runtime: Runtime,
  ref: PodcastRef,
  change: Change<StoredPodcast>,
): Promise<StoredPodcast | undefined> {
  return changeItem(runtime, itemOf(ref), change);
}

export async function removePodcast(runtime: Runtime, ref: PodcastRef): Promise<void> {
  await deleteItem(runtime, itemOf(ref).place);
}

export async function podcastsIn(
  runtime: Runtime,
  { user_id, workspace_id }: WorkspaceRef,
): Promise<StoredPodcast[]> {
  const sk = { startsWith: `${PREFIX}${workspace_id}#` };
  const items = await collect(queryItems(runtime, { table: 'USERS_TABLE', pk: user_id, sk }));
  return items.map((item) => parseItem(StoredPodcast, item));
}

export async function removePodcastsIn(runtime: Runtime, workspace: WorkspaceRef): Promise<void> {
  for (const podcast of await podcastsIn(runtime, workspace)) await removePodcast(runtime, podcast);
}

export function countPodcastsOf(runtime: Runtime, userId: string): Promise<number> {
  return countItems(runtime, { table: 'USERS_TABLE', pk: userId, sk: { startsWith: PREFIX } });
}

/** Every user's podcasts whose `check_at` has come, the longest due first. */
export async function* podcastsToCheck(runtime: Runtime, now: Date): AsyncGenerator<PodcastRef> {
  const Row = z.object({ pk: Id, sk: z.string() });
  const sk = { upTo: now.toISOString() };
  const rows = queryItems(runtime, { table: 'USERS_TABLE', index: 'gsi2', pk: TO_CHECK, sk });
  for await (const row of rows) {
    const key = Row.parse(row);
    const [, workspace_id = '', id = ''] = key.sk.split('#');
    yield { user_id: key.pk, workspace_id, id };
  }
}
