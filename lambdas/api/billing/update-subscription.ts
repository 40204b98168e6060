import type Stripe from 'stripe';
import { ApiError } from '#core/api/errors.ts';
import type { PaidPlan } from '#core/plans/catalogue.ts';
import { priceFor } from '#lambdas/domain/billing/prices.ts';
import { syncSubscription } from '#lambdas/domain/billing/subscription.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { needsConfirming, withStripe } from '#lambdas/services/stripe.ts';

/**
 * The difference is charged or credited at once, and a card that fails changes nothing. If the bank
 * wants the payment confirmed, the switch waits for that, and this gives the page to do it on.
 */
async function switchPlan(stripe: Stripe, id: string, plan: PaidPlan): Promise<string | undefined> {
  const [item] = (await stripe.subscriptions.retrieve(id)).items.data;
  const change: Stripe.SubscriptionUpdateParams = {
    items: [{ id: item?.id, price: await priceFor(stripe, plan) }],
    proration_behavior: 'always_invoice',
  };
  try {
    await stripe.subscriptions.update(id, { ...change, payment_behavior: 'error_if_incomplete' });
    return undefined;
  } catch (error) {
    if (!needsConfirming(error)) throw error;
  }

  const { pending_update, latest_invoice: invoice } = await stripe.subscriptions.update(id, {
    ...change,
    payment_behavior: 'pending_if_incomplete',
    expand: ['latest_invoice'],
  });
  if (!pending_update || typeof invoice === 'string') return undefined;
  return invoice?.hosted_invoice_url ?? undefined;
}

/** The portal may record a cancellation in either of two fields, and a call can set only one. */
async function setRenewal(stripe: Stripe, id: string, renews: boolean): Promise<void> {
  const { cancel_at } = await stripe.subscriptions.update(id, { cancel_at_period_end: !renews });
  if (renews && cancel_at !== null) await stripe.subscriptions.update(id, { cancel_at: '' });
}

export const updateSubscription: Handler<'updateSubscription'> = (
  { runtime, caller, userId },
  { plan_type, auto_renew },
) =>
  withStripe(runtime, async (stripe) => {
    const subscription = (): string => {
      const id = caller.profile.stripe_subscription;
      if (!id) throw new ApiError('WRONG_STATE', 'You have no subscription.');
      return id;
    };
    const payment_url = plan_type && (await switchPlan(stripe, subscription(), plan_type));
    if (auto_renew !== undefined) await setRenewal(stripe, subscription(), auto_renew);
    await syncSubscription(runtime, stripe, userId);
    return { success: true, payment_url } as const;
  });
