import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useDeferredValue, useState } from 'react';
import type { Transcription } from '#core/records/transcription.ts';
import { LISTS_KEY } from '#web/product/transcriptions/tracker-provider.tsx';
import { api } from '#web/shared/api/client.ts';

export interface SampleChoice {
  /** The newest transcripts, or those that the search finds. Undefined while they load. */
  options: Transcription[] | undefined;
  chosen: Transcription | undefined;
  choose: (id: string) => void;
  /** Whether the workspace has more files than are offered. */
  needsSearch: boolean;
  search: string;
  setSearch: (text: string) => void;
}

/** The transcript that the editor tries things on. */
export function useSample(workspaceId: string): SampleChoice {
  const [search, setSearch] = useState('');
  const [chosenId, choose] = useState<string>();
  const request = { workspaceId, search: useDeferredValue(search.trim()) || undefined };
  const { data } = useQuery({
    queryKey: [LISTS_KEY, 'samples', request],
    queryFn: ({ signal }) => api('listTranscriptions', request, { signal }),
    placeholderData: keepPreviousData,
    meta: { failure: 'Failed to load your transcripts' },
  });

  const options = data?.transcriptions.filter(({ revision }) => revision > 0);
  const chosen = options?.find(({ id }) => id === chosenId) ?? options?.[0];
  const hasMore = data !== undefined && data.total > data.pageSize;
  const needsSearch = hasMore || search !== '';
  return { options, chosen, choose, needsSearch, search, setSearch };
}
