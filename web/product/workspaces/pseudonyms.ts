import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Output } from '#core/api/contract.ts';
import { api } from '#web/shared/api/client.ts';

export function pseudonymsKey(workspaceId: string | undefined): unknown[] {
  return ['pseudonyms', workspaceId];
}

export function usePseudonyms(id: string | undefined): UseQueryResult<Output<'getPseudonyms'>> {
  return useQuery({
    queryKey: pseudonymsKey(id),
    queryFn: id ? ({ signal }) => api('getPseudonyms', { id }, { signal }) : skipToken,
  });
}
