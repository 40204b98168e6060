import { type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Output, Request } from '#core/api/contract.ts';
import type { Automation } from '#core/records/automation.ts';
import { AUTOMATIONS_KEY } from '#web/product/automations/use-automations.ts';
import { api } from '#web/shared/api/client.ts';
import { useChange } from '#web/shared/api/use-change.ts';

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

type Change = 'createAutomation' | 'replaceAutomation' | 'deleteAutomation';

/** With no `failure` for a toast, the form shows the error. */
export function useAutomationChange<Name extends Change>(
  name: Name,
  failure?: string,
): UseMutationResult<Output<Name>, Error, Request<Name>> {
  return useChange(name, [AUTOMATIONS_KEY], failure);
}
