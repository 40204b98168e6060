import type Stripe from 'stripe';
import { ApiError } from '#core/api/errors.ts';
import { readSecret } from '../runtime/parameters.ts';
import type { Runtime } from '../runtime/runtime.ts';

/** A request has to be answered in 30 s, and may make several calls. */
const TIMEOUT_MS = 8000;

function addressOf(url: string | undefined): Stripe.StripeConfig {
  if (!url) return {};
  const { protocol, hostname: host, port } = new URL(url);
  return { protocol: protocol === 'http:' ? 'http' : 'https', host, port };
}

/** Stripe, if the operator has stored a key for it. The library is large, so it loads only then. */
export async function stripeIfSetUp(runtime: Runtime): Promise<Stripe | undefined> {
  const key = await readSecret(runtime, 'stripe-secret-key');
  if (!key) return undefined;
  const { default: Client } = await import('stripe');
  const address = addressOf(runtime.optionalSetting('STRIPE_API_URL'));
  return new Client(key, { ...address, timeout: TIMEOUT_MS, telemetry: false });
}

function isStripeError(error: unknown): error is Stripe.errors.StripeError {
  return error instanceof Error && 'type' in error && String(error.type).startsWith('Stripe');
}

/** For `catch`: what Stripe doesn't have is undefined. What test keys made is missing under live ones. */
export function unlessMissing(error: unknown): undefined {
  if (!isStripeError(error) || error.code !== 'resource_missing') throw error;
  return undefined;
}

/** The card's bank wants its holder to confirm the payment, as with 3-D Secure. */
export function needsConfirming(error: unknown): boolean {
  return (
    isStripeError(error) && /requires_action$|^authentication_required$/.test(error.code ?? '')
  );
}

/** Only a card's error is written for the user. Any other could name a key or an account. */
export async function withStripe<Result>(
  runtime: Runtime,
  work: (stripe: Stripe) => Promise<Result>,
): Promise<Result> {
  const stripe = await stripeIfSetUp(runtime);
  if (!stripe) throw new ApiError('WRONG_STATE', "This site doesn't take payments.");
  try {
    return await work(stripe);
  } catch (error) {
    if (!isStripeError(error)) throw error;
    if (error.type === 'StripeCardError') throw new ApiError('PAYMENT_FAILED', error.message);
    runtime.log.error('Stripe refused a call', { error });
    throw new ApiError('BUSY', 'The payment service could not be reached. Try again.');
  }
}
