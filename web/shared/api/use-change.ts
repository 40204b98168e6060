import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import type { EndpointName, Output, Request } from '#core/api/contract.ts';
import { api } from './client.ts';

/** Calls an endpoint, then reads `queryKey` again. With no `failure`, the form shows the error. */
export function useChange<Name extends EndpointName>(
  name: Name,
  queryKey: string[],
  failure?: string,
): UseMutationResult<Output<Name>, Error, Request<Name>> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (request) => api(name, request),
    onSettled: () => queries.invalidateQueries({ queryKey }),
    // An answer may hold a secret, which shouldn't outlive its dialog.
    gcTime: 0,
    meta: { failure },
  });
}
