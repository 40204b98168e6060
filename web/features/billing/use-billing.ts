import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Output, Request } from '#core/api/contract.ts';
import { PROFILE_KEY } from '#web/product/profile/use-profile.ts';
import { USAGE_KEY } from '#web/product/usage/usage-provider.tsx';
import { api } from '#web/shared/api/client.ts';

export type Billing = Output<'getBilling'>;

const BILLING_KEY = ['billing'];

export function useBilling(): UseQueryResult<Billing> {
  return useQuery({
    queryKey: BILLING_KEY,
    queryFn: ({ signal }) => api('getBilling', {}, { signal }),
  });
}

/** A change of plan, after which everything that shows the plan is read again. */
export function usePlanChange<Input>(
  change: (input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: change,
    onSuccess: () =>
      Promise.all(
        [BILLING_KEY, PROFILE_KEY, USAGE_KEY].map((queryKey) =>
          queries.invalidateQueries({ queryKey }),
        ),
      ),
    meta: { failure: 'Failed to change your plan' },
  });
}

export function useSubscriptionChange(): UseMutationResult<
  unknown,
  Error,
  Request<'updateSubscription'>
> {
  return usePlanChange(async (request: Request<'updateSubscription'>) => {
    const { payment_url } = await api('updateSubscription', request);
    if (payment_url) window.location.assign(payment_url);
  });
}

export function useVisitStripe(
  ask: () => Promise<{ url: string }>,
): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: async () => window.location.assign((await ask()).url),
    meta: { failure: 'Failed to open the payment page' },
  });
}

/** Stripe's event may come after the user does, so on their return the server asks Stripe itself. */
export function useReturnFromStripe(): void {
  const [query, setQuery] = useSearchParams();
  const { mutate: readAgain } = useSubscriptionChange();
  const isBack = query.has('from');
  useEffect(() => {
    if (!isBack) return;
    setQuery({}, { replace: true });
    readAgain({});
  }, [isBack, setQuery, readAgain]);
}
