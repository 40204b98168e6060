// Stripe's events repeat and arrive in any order, so none is believed. Each only makes us read the
// subscription as it is now, inside the profile's versioned write, where the last reading wins.
import type Stripe from 'stripe';
import { PLANS } from '#core/plans/catalogue.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { unlessMissing } from '../../services/stripe.ts';
import type { StoredProfile } from '../../store/profiles.ts';
import { changePlan, FREE, type PlanTerms } from '../account/plan-changes.ts';
import { planOf } from './prices.ts';

/** How long a plan lasts into a period whose payment has failed, while Stripe tries again. */
const GRACE_SECONDS = 3 * 24 * 3600;

const IN_FORCE: Stripe.Subscription.Status[] = ['active', 'trialing', 'past_due'];

function termsOf(subscription: Stripe.Subscription): PlanTerms[] {
  const [item] = subscription.items.data;
  const plan_type = item && planOf(item.price);
  if (!plan_type || !IN_FORCE.includes(subscription.status)) return [];

  const isUnpaid = subscription.status === 'past_due';
  const endSeconds = isUnpaid ? item.current_period_start + GRACE_SECONDS : item.current_period_end;
  return [
    {
      plan_type,
      plan_end: new Date(endSeconds * 1000).toISOString(),
      auto_renew: !subscription.cancel_at_period_end && subscription.cancel_at === null,
      stripe_subscription: subscription.id,
    },
  ];
}

/** Makes a user's plan what they pay for. A plan that was granted is left alone until they do. */
export function syncSubscription(
  runtime: Runtime,
  stripe: Stripe,
  userId: string,
): Promise<StoredProfile | undefined> {
  return changePlan(runtime, userId, async ({ stripe_customer: customer, stripe_subscription }) => {
    if (!customer) return undefined;
    const list = await stripe.subscriptions.list({ customer, limit: 100 }).catch(unlessMissing);
    const [best] = (list?.data ?? [])
      .flatMap(termsOf)
      .sort((a, b) => PLANS[b.plan_type].priceCents - PLANS[a.plan_type].priceCents);

    if (best) return { ...best, reason: 'subscription' };
    return stripe_subscription ? { ...FREE, reason: 'the subscription ended' } : undefined;
  });
}
