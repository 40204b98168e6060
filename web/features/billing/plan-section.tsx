import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { planInForce } from '#core/plans/limits.ts';
import type { Profile } from '#core/records/profile.ts';
import { describePlan } from '#web/product/profile/describe-plan.ts';
import { api } from '#web/shared/api/client.ts';
import { useNow } from '#web/shared/lib/use-now.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';
import { ActionRow, Section } from '#web/shared/ui/section.tsx';
import { PlanButton } from './plan-button.tsx';
import { PlanCard } from './plan-card.tsx';
import {
  type Billing,
  useBilling,
  useReturnFromStripe,
  useSubscriptionChange,
  useVisitStripe,
} from './use-billing.ts';

interface PlanProps {
  profile: Profile;
  billing: Billing;
}

function CurrentPlan({ profile, billing }: PlanProps): ReactNode {
  const change = useSubscriptionChange();
  const portal = useVisitStripe(() => api('openPortal', {}));
  const actions = billing.takesPayments && (
    <>
      {billing.isSubscribed && (
        <Button
          busy={change.isPending}
          onClick={() => change.mutate({ auto_renew: !profile.auto_renew })}
        >
          {profile.auto_renew ? 'Stop renewing' : 'Renew automatically'}
        </Button>
      )}
      {billing.isCustomer && (
        <Button busy={portal.isPending} onClick={() => portal.mutate()}>
          Invoices and payment
        </Button>
      )}
    </>
  );
  return (
    <ActionRow title={describePlan(profile)} action={actions}>
      {billing.takesPayments
        ? 'When a plan ends, the free limits apply. Nothing is deleted.'
        : "This site takes no payments. Request a plan, and the site's admin can grant it."}
    </ActionRow>
  );
}

function Plans({ profile, billing }: PlanProps): ReactNode {
  const rows = useQuery({
    queryKey: ['upload-limits'],
    queryFn: ({ signal }) => api('listUploadLimits', {}, { signal }),
  });
  const current = planInForce(profile, useNow(60_000));
  return (
    <Loaded query={rows} what="The plans">
      {({ limits }) => (
        <ul className="grid gap-3 sm:grid-cols-3">
          {limits.map(({ plan_type: plan, ...rest }) => (
            <PlanCard
              key={plan}
              limits={{ plan_type: plan, ...rest }}
              isCurrent={plan === current}
              showsPrice={billing.takesPayments}
              action={
                plan !== 'free' && plan !== current && <PlanButton plan={plan} billing={billing} />
              }
            />
          ))}
        </ul>
      )}
    </Loaded>
  );
}

export function PlanSection({ profile }: { profile: Profile }): ReactNode {
  useReturnFromStripe();
  return (
    <Section title="Plan">
      <Loaded query={useBilling()} what="Your plan">
        {(billing) => (
          <>
            <CurrentPlan profile={profile} billing={billing} />
            <Plans profile={profile} billing={billing} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
