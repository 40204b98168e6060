import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Automation } from '#core/records/automation.ts';
import { api } from '#web/shared/api/client.ts';

export const AUTOMATIONS_KEY = 'automations';
const FRESH_FOR_MS = 10_000;

/** Whether the site's `automations` config row is on. */
export function useAutomationsSwitch(): UseQueryResult<boolean> {
  return useQuery({
    queryKey: ['automations-switch'],
    async queryFn({ signal }) {
      const { config } = await api('listAppConfig', {}, { signal });
      return config.some(({ key, value }) => key === 'automations' && value === true);
    },
    staleTime: FRESH_FOR_MS,
  });
}

export function useAreAutomationsOn(): boolean {
  return useAutomationsSwitch().data === true;
}

/** A workspace's automations, by name. While they are switched off, there is no answer. */
export function useAutomations(workspaceId: string): UseQueryResult<Automation[]> {
  return useQuery({
    queryKey: [AUTOMATIONS_KEY, 'list', workspaceId],
    queryFn: async ({ signal }) =>
      (await api('listAutomations', { workspaceId }, { signal })).automations,
    enabled: useAreAutomationsOn(),
  });
}
