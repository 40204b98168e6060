import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ListedWebhook } from '#core/records/webhook.ts';
import { api } from '#web/shared/api/client.ts';

export const WEBHOOKS_KEY = ['webhooks'];

/** The user's webhooks and Slack channels, oldest first. */
export function useWebhooks(): UseQueryResult<ListedWebhook[]> {
  return useQuery({
    queryKey: WEBHOOKS_KEY,
    queryFn: async ({ signal }) => (await api('listWebhooks', {}, { signal })).webhooks,
  });
}
