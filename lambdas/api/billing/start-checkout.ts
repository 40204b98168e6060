import { ApiError } from '#core/api/errors.ts';
import { ACCOUNT_PATH } from '#core/api/site-config.ts';
import { customerFor } from '#lambdas/domain/billing/customers.ts';
import { priceFor } from '#lambdas/domain/billing/prices.ts';
import { syncSubscription } from '#lambdas/domain/billing/subscription.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { siteAddress } from '#lambdas/runtime/parameters.ts';
import { withStripe } from '#lambdas/services/stripe.ts';

export const startCheckout: Handler<'startCheckout'> = (
  { runtime, caller, userId },
  { plan_type },
) =>
  withStripe(runtime, async (stripe) => {
    const customer = await customerFor(runtime, stripe, caller.profile);

    // Neither a page left open in another tab nor a late event may lead to paying twice.
    const open = await stripe.checkout.sessions.list({ customer, status: 'open' });
    for (const { id } of open.data) await stripe.checkout.sessions.expire(id);
    if ((await syncSubscription(runtime, stripe, userId))?.stripe_subscription) {
      throw new ApiError('WRONG_STATE', 'You already have a subscription. Change that instead.');
    }

    const page = (await siteAddress(runtime)) + ACCOUNT_PATH;
    const { url } = await stripe.checkout.sessions.create({
      mode: 'subscription',
      customer,
      line_items: [{ price: await priceFor(stripe, plan_type), quantity: 1 }],
      success_url: `${page}?from=checkout`,
      cancel_url: page,
      // New accounts have it on, and it refuses products without a tax code.
      managed_payments: { enabled: false },
    });
    if (!url) throw new Error('The Checkout session has no address');
    return { url };
  });
