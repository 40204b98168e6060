import { type ReactNode, useState } from 'react';
import { type PaidPlan, PLANS } from '#core/plans/catalogue.ts';
import { api } from '#web/shared/api/client.ts';
import { formatPrice } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Dialog, DialogActions } from '#web/shared/ui/dialog.tsx';
import {
  type Billing,
  usePlanRequest,
  useSubscriptionChange,
  useVisitStripe,
} from './use-billing.ts';

function RequestButton({ plan, isRequested }: { plan: PaidPlan; isRequested: boolean }): ReactNode {
  const request = usePlanRequest();
  return (
    <Button
      busy={request.isPending}
      disabled={isRequested}
      onClick={() => request.mutate({ plan_type: plan })}
    >
      {isRequested ? 'Requested' : `Request ${PLANS[plan].name}`}
    </Button>
  );
}

function BuyButton({ plan }: { plan: PaidPlan }): ReactNode {
  const checkout = useVisitStripe(() => api('startCheckout', { plan_type: plan }));
  return (
    <Button variant="primary" busy={checkout.isPending} onClick={() => checkout.mutate()}>
      Get {PLANS[plan].name}
    </Button>
  );
}

function SwitchButton({ plan }: { plan: PaidPlan }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const change = useSubscriptionChange();
  const { name, priceCents } = PLANS[plan];
  const close = (): void => setAsking(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>Switch to {name}</Button>
      {isAsking && (
        <Dialog
          narrow
          title={`Switch to ${name}?`}
          description={`It costs ${formatPrice(priceCents)} a month. The difference for the rest of this period is charged or credited now.`}
          onClose={close}
        >
          <DialogActions>
            <Button
              variant="primary"
              busy={change.isPending}
              onClick={() => change.mutate({ plan_type: plan }, { onSettled: close })}
            >
              Switch plan
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}

/** The way to a plan that this user has on this site. */
export function PlanButton({ plan, billing }: { plan: PaidPlan; billing: Billing }): ReactNode {
  if (!billing.takesPayments) {
    return <RequestButton plan={plan} isRequested={billing.requestedPlan === plan} />;
  }
  return billing.isSubscribed ? <SwitchButton plan={plan} /> : <BuyButton plan={plan} />;
}
