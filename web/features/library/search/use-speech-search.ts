import {
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import type { Output, Request } from '#core/api/contract.ts';
import type { Filter } from '#core/api/selection.ts';
import { LISTS_KEY } from '#web/product/transcriptions/tracker-provider.tsx';
import { api } from '#web/shared/api/client.ts';

type Page = Output<'searchSpeech'>;
export type SpeechResult = Page['results'][number];

/** The server may answer with an empty page that isn't the last, which is nothing to show. */
async function nextResults(request: Request<'searchSpeech'>, signal: AbortSignal): Promise<Page> {
  const page = await api('searchSpeech', request, { signal });
  if (page.results.length > 0 || page.next === null) return page;
  return nextResults({ ...request, after: page.next }, signal);
}

export function useSpeechSearch(filter: Filter): UseInfiniteQueryResult<SpeechResult[]> {
  const { search: query = '', ...scope } = filter;
  return useInfiniteQuery({
    queryKey: [LISTS_KEY, 'speech', filter],
    queryFn: ({ pageParam: after, signal }) => nextResults({ ...scope, query, after }, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ results }) => results),
    placeholderData: keepPreviousData,
    meta: { failure: 'Failed to search transcriptions' },
  });
}
