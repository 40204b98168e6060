import {
  type QueryKey,
  useMutation,
  type UseMutationResult,
  useQueryClient,
} from '@tanstack/react-query';
import type { EndpointName, Output, Request } from '#core/api/contract.ts';
import { api } from './client.ts';
import { readAgain } from './read-again.ts';

export type Change<Name extends EndpointName> = UseMutationResult<
  Output<Name>,
  Error,
  Request<Name>
>;

interface Options<Name extends EndpointName> {
  /** The queries to read again afterwards. */
  outdates: QueryKey[];
  /** The toast for a failure. Without one, the form shows the error. */
  failure?: string;
  /** Throws to refuse a request before it is sent. */
  check?: (request: Request<Name>) => void;
  onSuccess?: (answer: Output<Name>) => unknown;
}

/** Calls an endpoint, and then reads again what it has changed. */
export function useChange<Name extends EndpointName>(
  name: Name,
  { outdates, failure, check, onSuccess }: Options<Name>,
): Change<Name> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: async (request) => {
      check?.(request);
      return api(name, request);
    },
    onSuccess,
    onSettled: () => Promise.all(outdates.map((queryKey) => readAgain(queries, queryKey))),
    // An answer may hold a secret, which shouldn't outlive its dialog.
    gcTime: 0,
    meta: { failure },
  });
}
