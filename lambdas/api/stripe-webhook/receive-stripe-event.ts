import type Stripe from 'stripe';
import { z } from 'zod';
import { ApiError } from '#core/api/errors.ts';
import { syncSubscription } from '#lambdas/domain/billing/subscription.ts';
import type { Handler, PublicCall } from '#lambdas/runtime/api/handler.ts';
import { rawBody } from '#lambdas/runtime/api/input.ts';
import { readSecret } from '#lambdas/runtime/parameters.ts';
import { withStripe } from '#lambdas/services/stripe.ts';
import { userOfCustomer } from '#lambdas/store/stripe-customers.ts';

/** All that is read of an event, so it doesn't matter which version of the API wrote it. */
const AboutACustomer = z.object({ customer: z.string() });

async function verifiedEvent(
  { runtime, request }: PublicCall,
  stripe: Stripe,
): Promise<Stripe.Event> {
  const secret = await readSecret(runtime, 'stripe-webhook-secret');
  if (!secret) throw new ApiError('WRONG_STATE', "The webhook's signing secret isn't stored.");
  const signature = request.headers['stripe-signature'] ?? '';
  try {
    return stripe.webhooks.constructEvent(rawBody(request), signature, secret);
  } catch (error) {
    runtime.log.warn("Refused an event at Stripe's webhook", { reason: String(error) });
    const isForged = error instanceof stripe.errors.StripeSignatureVerificationError;
    const message = isForged
      ? 'The signature is not valid.'
      : 'This event could not be read. Have the endpoint send snapshot payloads, not thin ones.';
    throw new ApiError('INVALID_REQUEST', message);
  }
}

/** Anything but a 200 makes Stripe send the event again, for three days. */
export const receiveStripeEvent: Handler<'receiveStripeEvent'> = (call) =>
  withStripe(call.runtime, async (stripe) => {
    const { data: about } = AboutACustomer.safeParse(
      (await verifiedEvent(call, stripe)).data.object,
    );
    const userId = about && (await userOfCustomer(call.runtime, about.customer));
    if (userId) await syncSubscription(call.runtime, stripe, userId);
    return { received: true } as const;
  });
