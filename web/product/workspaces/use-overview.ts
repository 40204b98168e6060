import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Output } from '#core/api/contract.ts';
import { LISTS_KEY } from '#web/product/transcriptions/tracker-provider.tsx';
import { api } from '#web/shared/api/client.ts';

export type Overview = Output<'getOverview'>;

/** How many files a workspace has: in all, in each folder and with each tag. */
export function useOverview(workspaceId: string): UseQueryResult<Overview> {
  return useQuery({
    queryKey: [LISTS_KEY, 'overview', workspaceId],
    queryFn: ({ signal }) => api('getOverview', { id: workspaceId }, { signal }),
  });
}
