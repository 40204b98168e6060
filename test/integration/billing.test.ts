import { describe, expect, it } from 'vitest';
import { MONTH_SECONDS, startStripe } from '#test/support/loopback-stripe.ts';
import { eventually } from '#test/support/user.ts';
import { expectRefusal, useApp } from './support/harness.ts';

const stripe = await startStripe();
const app = await useApp({ env: stripe.env });
const notify = (object: object, signing?: object) => stripe.notify(app.origin, object, signing);

async function subscriber() {
  const user = await app.signUp();
  const subscription = stripe.pay((await user.api('startCheckout', { plan_type: 'pro' })).url);
  await notify(subscription);
  return { user, subscription, profile: () => user.api('getProfile', {}) };
}

describe('buying a plan', () => {
  it('gives it until the end of the period that was paid for', async () => {
    const { user, subscription, profile } = await subscriber();
    const [{ price, current_period_end }] = subscription.items.data;

    expect(price.unit_amount).toBe(1499);
    expect(await profile()).toMatchObject({
      plan_type: 'pro',
      auto_renew: true,
      plan_end: new Date(current_period_end * 1000).toISOString(),
    });
    expect((await user.api('getUsage', {})).isUnlimited).toBe(true);
    expect((await user.api('openPortal', {})).url).toBe(
      `${app.origin}/account-settings?from=portal`,
    );
  });

  it('gives nothing for starting, or for saying that one has paid', async () => {
    const user = await app.signUp();
    await user.api('startCheckout', { plan_type: 'enterprise' });
    await user.api('updateSubscription', {});
    await expectRefusal(user.api('updateSubscription', { plan_type: 'pro' }), 'WRONG_STATE');
    await expectRefusal(user.api('requestPlan', { plan_type: 'pro' }), 'WRONG_STATE');
    expect((await user.api('getProfile', {})).plan_type).toBe('free');
  });

  it("can't be done twice, from two tabs or before the event has come", async () => {
    const user = await app.signUp();
    const checkOut = () => user.api('startCheckout', { plan_type: 'pro' });
    const [first, second] = [await checkOut(), await checkOut()];

    expect(() => stripe.pay(first.url)).toThrow('expired');
    stripe.pay(second.url);
    await expectRefusal(checkOut(), 'WRONG_STATE', /already have a subscription/);
  });
});

describe('a customer from before the keys were changed', () => {
  it('loses what test keys bought, and can buy again', async () => {
    const { user, subscription, profile } = await subscriber();
    stripe.customers.delete(subscription.customer);
    await expectRefusal(user.api('openPortal', {}), 'WRONG_STATE');
    await user.api('updateSubscription', {});
    expect((await profile()).plan_type).toBe('free');

    await notify(stripe.pay((await user.api('startCheckout', { plan_type: 'pro' })).url));
    expect((await profile()).plan_type).toBe('pro');
  });
});

describe('events', () => {
  it('are refused if they are thin, and not as forgeries', async () => {
    expect(await notify({}, { kind: 'v2.core.event' })).toBe(400);
    await eventually(() => /thin event/.test(app.server.output()));
  });

  it('are refused without a fresh signature of ours', async () => {
    const user = await app.signUp();
    const paid = stripe.pay((await user.api('startCheckout', { plan_type: 'pro' })).url);

    expect(await notify(paid, { secret: 'whsec_other' })).toBe(400);
    expect(await notify(paid, { timestamp: Math.floor(Date.now() / 1000) - 600 })).toBe(400);
    expect((await user.api('getProfile', {})).plan_type).toBe('free');
    expect(await notify({ customer: 'cus_of_another_product' })).toBe(200);
  });

  it('may repeat and come in any order', async () => {
    const { user, subscription, profile } = await subscriber();
    const asItBegan = structuredClone(subscription);
    subscription.status = 'canceled';
    await Promise.all([subscription, asItBegan, subscription].map((state) => notify(state)));
    await notify(asItBegan);

    expect(await profile()).toMatchObject({ plan_type: 'free', plan_end: null, auto_renew: false });
    const { entries } = await user.api('listCreditHistory', {});
    expect(entries.map(({ description }) => description)).toEqual([
      'Pro to Free: the subscription ended',
      'Free to Pro: subscription',
    ]);
  });

  it('extend a plan that is renewed, but by only three days while that is unpaid', async () => {
    const { subscription, profile } = await subscriber();
    const [item] = subscription.items.data;
    const daysPastFirstMonth = async () =>
      (Date.parse((await profile()).plan_end ?? '') / 1000 - item.current_period_start) / 86_400;
    item.current_period_start += MONTH_SECONDS;
    item.current_period_end += MONTH_SECONDS;

    await notify(Object.assign(subscription, { status: 'past_due' }));
    expect(await daysPastFirstMonth()).toBe(3);
    await notify(Object.assign(subscription, { status: 'active' }));
    expect(await daysPastFirstMonth()).toBe(30);
  });
});

describe('a subscriber', () => {
  it('turns renewal off and on, also after cancelling in the portal', async () => {
    const { user, subscription, profile } = await subscriber();
    await user.api('updateSubscription', { auto_renew: false });
    expect(await profile()).toMatchObject({ plan_type: 'pro', auto_renew: false });

    subscription.cancel_at = subscription.items.data[0].current_period_end;
    await user.api('updateSubscription', { auto_renew: true });
    expect((await profile()).auto_renew).toBe(true);
  });

  it('switches plan, unless the card is declined', async () => {
    const { user, profile } = await subscriber();
    const upgrade = () => user.api('updateSubscription', { plan_type: 'enterprise' });
    stripe.card.works = false;
    await expectRefusal(upgrade(), 'PAYMENT_FAILED', 'Your card was declined.');
    stripe.card.works = true;
    await upgrade();
    expect((await profile()).plan_type).toBe('enterprise');
  });

  it('switches plan once they have confirmed the payment to their bank', async () => {
    const { user, subscription, profile } = await subscriber();
    stripe.card.needsConfirming = true;
    const { payment_url } = await user.api('updateSubscription', { plan_type: 'enterprise' });
    stripe.card.needsConfirming = false;
    expect((await profile()).plan_type).toBe('pro');

    stripe.invoices.get(payment_url)();
    await notify(subscription);
    expect((await profile()).plan_type).toBe('enterprise');
  });

  it('stops being billed when their account is deleted', async () => {
    const { user, subscription } = await subscriber();
    await user.api('deleteAccount', { email: user.email });
    await eventually(() => subscription.status === 'canceled');
    expect(stripe.customers.has(subscription.customer)).toBe(false);
  });
});
