import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import type { KnownVoice } from '#core/records/voices.ts';
import { api } from '#web/shared/api/client.ts';

export function knownVoicesKey(workspaceId: string): string[] {
  return ['known-voices', workspaceId];
}

export function knownVoicesQuery(
  workspaceId: string,
): UseQueryOptions<KnownVoice[], Error, KnownVoice[], string[]> {
  return queryOptions({
    queryKey: knownVoicesKey(workspaceId),
    queryFn: async ({ signal }) =>
      (await api('listKnownVoices', { id: workspaceId }, { signal })).voices,
  });
}
