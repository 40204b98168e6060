import {
  keepPreviousData,
  type QueryKey,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { toast } from 'sonner';
import type { EndpointName, Output, Request } from '#core/api/contract.ts';
import { api } from '#web/shared/api/client.ts';
import { type Change, useChange } from '#web/shared/api/use-change.ts';
import { checkSiteState } from '#web/shared/site/site-state.ts';

const EVERY_QUERY: QueryKey = [];

export function useAdminQuery<Name extends EndpointName>(
  name: Name,
  request: Request<Name>,
  refetchInterval?: number,
): UseQueryResult<Output<Name>> {
  return useQuery({
    queryKey: ['admin', name, request],
    queryFn: ({ signal }) => api(name, request, { signal }),
    placeholderData: keepPreviousData,
    refetchInterval,
  });
}

/** JSON would send NaN as null, and a typing mistake would then lift a limit. */
function requireRealNumbers(fields: object): void {
  if (Object.values(fields).some((value) => typeof value === 'number' && !Number.isFinite(value))) {
    throw new Error('Enter numbers in digits, with a full stop for decimals.');
  }
}

/**
 * An admin's change can touch anything on the page, their own plan included, so all of it is read
 * again. With no `failure` for a toast, the form shows the error.
 */
export function useAdminChange<Name extends EndpointName>(
  name: Name,
  { success, failure }: { success: string; failure?: string },
): Change<Name> {
  return useChange(name, {
    outdates: [EVERY_QUERY],
    failure,
    check: requireRealNumbers,
    onSuccess() {
      toast.success(success);
      return checkSiteState();
    },
  });
}
