import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Output } from '#core/api/contract.ts';
import type { Transcription } from '#core/records/transcription.ts';
import {
  LISTS_KEY,
  useKnownTranscriptions,
  useTracker,
} from '#web/product/transcriptions/tracker-provider.tsx';
import { api } from '#web/shared/api/client.ts';
import { useLibrary } from '../library-context.ts';
import { usePageSize } from './page-size.ts';

export type FilePage = Output<'listTranscriptions'>;

/** A workspace frees space after a file has completed, when no socket is open to say so. */
const AWAIT_FREEING = { forMs: 5 * 60_000, everyMs: 3000 };

function awaitsFreeing({ has_original, completed_at }: Transcription): boolean {
  if (!has_original || completed_at === null) return false;
  return Date.now() - Date.parse(completed_at) < AWAIT_FREEING.forMs;
}

/** The page of the list that the address asks for, with each row as it is now. */
export function useFilePage(): UseQueryResult<FilePage> {
  const { workspace, filter, view } = useLibrary();
  const paging = { page: view.page, pageSize: usePageSize(), order: view.order };
  const tracker = useTracker();
  const known = useKnownTranscriptions();
  const current = (page: FilePage | undefined): Transcription[] =>
    page?.transcriptions.flatMap(({ id }) => known.get(id) ?? []) ?? [];

  return useQuery({
    queryKey: [LISTS_KEY, workspace.id, filter, paging],
    queryFn: async ({ signal }) => {
      const answer = await api('listTranscriptions', { ...filter, ...paging }, { signal });
      tracker.learn(answer.transcriptions);
      return answer;
    },
    select: (answer) => ({ ...answer, transcriptions: current(answer) }),
    // The last page stays up while the next one loads, unless it is another workspace's.
    placeholderData: (last, query) => (query?.queryKey[1] === workspace.id ? last : undefined),
    refetchInterval: ({ state }) =>
      workspace.free_space_on_completion &&
      current(state.data).some(awaitsFreeing) &&
      AWAIT_FREEING.everyMs,
    meta: {
      failure: view.search ? 'Failed to search transcriptions' : 'Failed to load transcriptions',
    },
  });
}
