import type Stripe from 'stripe';
import type { Runtime } from '../../runtime/runtime.ts';
import { stripeIfSetUp, unlessMissing } from '../../services/stripe.ts';
import { changeProfile, type StoredProfile } from '../../store/profiles.ts';
import { linkCustomer, unlinkCustomer } from '../../store/stripe-customers.ts';

export async function isCustomer(stripe: Stripe, id: string): Promise<boolean> {
  const customer = await stripe.customers.retrieve(id).catch(unlessMissing);
  return customer !== undefined && !customer.deleted;
}

/** One that Stripe no longer knows is replaced. */
export async function customerFor(
  runtime: Runtime,
  stripe: Stripe,
  { id: userId, email, stripe_customer }: StoredProfile,
): Promise<string> {
  if (stripe_customer && (await isCustomer(stripe, stripe_customer))) return stripe_customer;
  const { id } = await stripe.customers.create(
    { email, metadata: { user_id: userId } },
    { idempotencyKey: `cuewright-customer-${userId}${stripe_customer ?? ''}` },
  );
  await linkCustomer(runtime, id, userId);
  await changeProfile(runtime, userId, (profile) => ({ ...profile, stripe_customer: id }));
  if (stripe_customer) await unlinkCustomer(runtime, stripe_customer);
  return id;
}

/** Deleting a customer cancels their subscriptions at once. Stripe keeps the invoices. */
export async function removeCustomer(runtime: Runtime, profile: StoredProfile): Promise<void> {
  if (!profile.stripe_customer) return;
  const stripe = await stripeIfSetUp(runtime);
  if (!stripe && profile.stripe_subscription) throw new Error("Stripe's key is missing");

  await stripe?.customers.del(profile.stripe_customer).catch(unlessMissing);
  await unlinkCustomer(runtime, profile.stripe_customer);
}
