import { type QueryKey, useQuery } from '@tanstack/react-query';
import type { Podcast } from '#core/records/podcast.ts';
import { isActive } from '#core/records/transcription.ts';
import { api } from '#web/shared/api/client.ts';

export const PODCASTS_KEY: QueryKey = ['podcasts'];
const READ_EVERY_MS = { whileWorking: 5000, atRest: 60_000 };

function intervalFor(podcasts: Podcast[] = []): number | false {
  const episodes = podcasts.flatMap((podcast) => podcast.episodes);
  const isWorking = episodes.some(({ status }) => status !== null && isActive(status));
  return podcasts.length > 0 && READ_EVERY_MS[isWorking ? 'whileWorking' : 'atRest'];
}

/** Empty until they have loaded: most workspaces follow none. */
export function usePodcasts(id: string): Podcast[] {
  const { data } = useQuery({
    queryKey: [...PODCASTS_KEY, id],
    queryFn: ({ signal }) => api('listPodcasts', { id }, { signal }),
    refetchInterval: ({ state }) => intervalFor(state.data?.podcasts),
  });
  return data?.podcasts ?? [];
}
