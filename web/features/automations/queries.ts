import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Output } from '#core/api/contract.ts';
import type { Automation } from '#core/records/automation.ts';
import { AUTOMATIONS_KEY } from '#web/product/automations/use-automations.ts';
import { api } from '#web/shared/api/client.ts';
import { type Change, useChange } from '#web/shared/api/use-change.ts';

const SERVICES_FRESH_FOR_MS = 60_000;

export function useServices(): UseQueryResult<Output<'getAutomationServices'>> {
  return useQuery({
    queryKey: ['automation-services'],
    queryFn: ({ signal }) => api('getAutomationServices', {}, { signal }),
    staleTime: SERVICES_FRESH_FOR_MS,
  });
}

/** Never from the cache, since an editor goes on from whatever it is given first. */
export function useAutomation(id: string): UseQueryResult<Automation> {
  return useQuery({
    queryKey: [AUTOMATIONS_KEY, 'one', id],
    queryFn: ({ signal }) => api('getAutomation', { id }, { signal }),
    gcTime: 0,
  });
}

type AutomationEndpoint = 'createAutomation' | 'replaceAutomation' | 'deleteAutomation';

/** With no `failure` for a toast, the form shows the error. */
export function useAutomationChange<Name extends AutomationEndpoint>(
  name: Name,
  failure?: string,
): Change<Name> {
  return useChange(name, { outdates: [[AUTOMATIONS_KEY]], failure });
}
