import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Output } from '#core/api/contract.ts';
import { PROFILE_KEY } from '#web/product/profile/use-profile.ts';
import { USAGE_KEY } from '#web/product/usage/usage-provider.tsx';
import { api } from '#web/shared/api/client.ts';
import { type Change, useChange } from '#web/shared/api/use-change.ts';

export type Billing = Output<'getBilling'>;

const BILLING_KEY = ['billing'];

export function useBilling(): UseQueryResult<Billing> {
  return useQuery({
    queryKey: BILLING_KEY,
    queryFn: ({ signal }) => api('getBilling', {}, { signal }),
  });
}

const CHANGE_OF_PLAN = {
  outdates: [BILLING_KEY, PROFILE_KEY, USAGE_KEY],
  failure: 'Failed to change your plan',
};

export function usePlanRequest(): Change<'requestPlan'> {
  return useChange('requestPlan', CHANGE_OF_PLAN);
}

export function useSubscriptionChange(): Change<'updateSubscription'> {
  return useChange('updateSubscription', {
    ...CHANGE_OF_PLAN,
    onSuccess: ({ payment_url }) => payment_url && window.location.assign(payment_url),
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
