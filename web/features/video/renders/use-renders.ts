import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Output } from '#core/api/contract.ts';
import { isJobOver } from '#core/records/service-job.ts';
import { api } from '#web/shared/api/client.ts';

const ASK_EVERY_MS = 1500;

export const rendersKey = (id: string): string[] => ['renders', id];

export function useRenders(id: string): UseQueryResult<Output<'listRenders'>> {
  return useQuery({
    queryKey: rendersKey(id),
    queryFn: ({ signal }) => api('listRenders', { id }, { signal }),
    refetchInterval: ({ state }) => state.data?.renders.every(isJobOver) === false && ASK_EVERY_MS,
  });
}
