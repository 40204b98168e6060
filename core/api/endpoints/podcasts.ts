import { z } from 'zod';
import { Id } from '../../records/common.ts';
import { Podcast } from '../../records/podcast.ts';
import { WebAddress } from '../../records/web-address.ts';
import { type Endpoint, TO_END_AN_ATTEMPT } from '../endpoint.ts';
import { NewTranscription } from './functions.ts';

/** A feed's address may hold a subscriber's secret, so only editors see it. */
const FOR_EDITORS = {
  access: 'user',
  role: 'editor',
  takesApiKey: true,
  lambda: 'imports',
} as const;
const PodcastRef = z.object({ id: Id, podcastId: Id });

export const EpisodeChoices = NewTranscription.pick({
  folderId: true,
  automationId: true,
  mode: true,
  language: true,
  diarize: true,
  speaker_count: true,
  verbatim: true,
});
export type EpisodeChoices = z.infer<typeof EpisodeChoices>;

export const TO_IMPORT_EPISODES = [...TO_END_AN_ATTEMPT, 'outbound'] as const;

export const podcasts = {
  listPodcasts: {
    ...FOR_EDITORS,
    method: 'GET',
    path: '/api/workspaces/{id}/podcasts',
    summary: 'List the podcasts that a workspace follows, with what became of their episodes',
    input: z.object({ id: Id }),
    output: z.object({ podcasts: z.array(Podcast) }),
    needs: [],
  },
  followPodcast: {
    ...FOR_EDITORS,
    method: 'POST',
    path: '/api/workspaces/{id}/podcasts',
    summary: "Transcribe a feed's episodes from now on. Given again, it changes the choices",
    input: z.object({ id: Id, url: WebAddress, ...EpisodeChoices.shape }),
    output: Podcast,
    needs: ['outbound', 'site:write'],
  },
  checkPodcast: {
    ...FOR_EDITORS,
    method: 'POST',
    path: '/api/workspaces/{id}/podcasts/{podcastId}/check',
    summary: 'Look for new episodes now, and not within the hour',
    input: PodcastRef,
    output: Podcast,
    needs: TO_IMPORT_EPISODES,
  },
  unfollowPodcast: {
    ...FOR_EDITORS,
    method: 'DELETE',
    path: '/api/workspaces/{id}/podcasts/{podcastId}',
    summary: 'Stop following a podcast. Its transcripts stay',
    input: PodcastRef,
    output: z.object({ success: z.literal(true) }),
    needs: [],
  },
} as const satisfies Record<string, Endpoint>;
