// Stripe, which can't run here: the calls that we make, and events that its own library signs.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';

const SECRET_KEY = 'sk_test_loopback';
const WEBHOOK_SECRET = 'whsec_loopback';
export const MONTH_SECONDS = 30 * 24 * 3600;

interface Price {
  id: string;
  lookup_key: string | null;
  unit_amount: number;
  metadata: object;
}

interface Session {
  id: string;
  status: string;
  customer: string;
  price: Price;
  url: string;
  success_url: string;
}

export interface Subscription {
  id: string;
  customer: string;
  status: string;
  cancel_at_period_end: boolean;
  cancel_at: number | null;
  items: {
    data: [{ id: string; price: Price; current_period_start: number; current_period_end: number }];
  };
}

type Route = (form: URLSearchParams, id: string) => object;

function refusal(status: number, error: object) {
  return Object.assign(new Error(), { status, body: { error } });
}

export async function startStripe() {
  const customers = new Set<string>();
  const prices: Price[] = [];
  const sessions: Session[] = [];
  const subscriptions: Subscription[] = [];
  const card = { works: true, needsConfirming: false };
  /** By its page's address, what paying an invoice does. */
  const invoices = new Map<string, () => unknown>();
  let count = 0;
  const newId = (prefix: string) => `${prefix}_${++count}`;

  function find<Item extends { id: string }>(items: Item[], id: string | null) {
    const item = items.find((candidate) => candidate.id === id);
    if (!item) throw refusal(404, { type: 'invalid_request_error', code: 'resource_missing' });
    return item;
  }

  /** A call that names an unknown customer is refused, even if it only filters by it. */
  function customerIn(id: string | null) {
    return find(
      [...customers].map((known) => ({ id: known })),
      id,
    ).id;
  }

  /** What happens when the user pays on a Checkout page. No event is sent. */
  function pay(url: string) {
    const session = find(sessions, url.split('/').at(-1) ?? '');
    if (session.status !== 'open') throw new Error(`This session is ${session.status}`);
    session.status = 'complete';
    const now = Math.floor(Date.now() / 1000);
    const period = { current_period_start: now, current_period_end: now + MONTH_SECONDS };
    const subscription: Subscription = {
      id: newId('sub'),
      customer: session.customer,
      status: 'active',
      cancel_at_period_end: false,
      cancel_at: null,
      items: { data: [{ id: newId('si'), price: session.price, ...period }] },
    };
    subscriptions.push(subscription);
    return subscription;
  }

  function awaitConfirming(subscription: Subscription, price: Price, form: URLSearchParams) {
    if (form.get('payment_behavior') !== 'pending_if_incomplete') {
      throw refusal(402, {
        type: 'card_error',
        code: 'subscription_payment_intent_requires_action',
      });
    }
    const id = newId('in');
    const invoice = { id, hosted_invoice_url: `${origin}/invoice/${id}` };
    invoices.set(invoice.hosted_invoice_url, () => (subscription.items.data[0].price = price));
    const latest_invoice = form.get('expand[0]') === 'latest_invoice' ? invoice : id;
    return { ...subscription, pending_update: {}, latest_invoice };
  }

  const routes: Record<string, Route> = {
    'POST /v1/customers': () => {
      const id = newId('cus');
      customers.add(id);
      return { id };
    },
    'GET /v1/customers/ID': (_form, id) => ({ id: customerIn(id) }),
    'DELETE /v1/customers/ID': (_form, id) => {
      customers.delete(id);
      for (const each of subscriptions) if (each.customer === id) each.status = 'canceled';
      return { id, deleted: true };
    },
    'GET /v1/prices': (form) => ({
      data: prices.filter(({ lookup_key }) => lookup_key === form.get('lookup_keys[0]')),
    }),
    'POST /v1/prices': (form) => {
      const amount = Number(form.get('unit_amount'));
      const price = { id: newId('price'), lookup_key: form.get('lookup_key'), metadata: {} };
      prices.push({ ...price, unit_amount: amount });
      return price;
    },
    'GET /v1/checkout/sessions': (form) => ({
      data: sessions.filter(
        ({ customer, status }) =>
          customer === form.get('customer') && status === form.get('status'),
      ),
    }),
    'POST /v1/checkout/sessions': (form) => {
      if (form.get('managed_payments[enabled]') !== 'false') {
        throw refusal(400, { type: 'invalid_request_error', message: 'No tax code' });
      }
      const id = newId('cs');
      sessions.push({
        id,
        status: 'open',
        customer: customerIn(form.get('customer')),
        price: find(prices, form.get('line_items[0][price]')),
        url: `${origin}/pay/${id}`,
        success_url: form.get('success_url') ?? '',
      });
      return find(sessions, id);
    },
    'POST /v1/checkout/sessions/ID/expire': (_form, id) =>
      Object.assign(find(sessions, id), { status: 'expired' }),
    'POST /v1/billing_portal/sessions': (form) => ({
      customer: customerIn(form.get('customer')),
      url: form.get('return_url'),
    }),
    'GET /v1/subscriptions': (form) => {
      const id = customerIn(form.get('customer'));
      return {
        data: subscriptions.filter(
          ({ customer, status }) => customer === id && status !== 'canceled',
        ),
      };
    },
    'GET /v1/subscriptions/ID': (_form, id) => find(subscriptions, id),
    'POST /v1/subscriptions/ID': (form, id) => {
      const subscription = find(subscriptions, id);
      if (form.has('items[0][price]')) {
        if (!card.works)
          throw refusal(402, { type: 'card_error', message: 'Your card was declined.' });
        const price = find(prices, form.get('items[0][price]'));
        if (card.needsConfirming) return awaitConfirming(subscription, price, form);
        subscription.items.data[0].price = price;
      }
      if (form.has('cancel_at')) subscription.cancel_at = null;
      if (form.has('cancel_at_period_end')) {
        subscription.cancel_at_period_end = form.get('cancel_at_period_end') === 'true';
      }
      return subscription;
    },
  };

  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url ?? '/', origin);
    const id = /[a-z]+_\d+/.exec(pathname)?.[0] ?? '';
    if (pathname.startsWith('/pay/')) {
      pay(pathname);
      response.writeHead(303, { location: find(sessions, id).success_url }).end();
      return;
    }
    try {
      const route = routes[`${request.method} ${id ? pathname.replace(id, 'ID') : pathname}`];
      if (request.headers.authorization !== `Bearer ${SECRET_KEY}`) throw refusal(401, {});
      response.end(JSON.stringify(route(new URLSearchParams((await text(request)) || search), id)));
    } catch (error) {
      const { status = 500, body = { error: {} } } = error as ReturnType<typeof refusal>;
      response.writeHead(status).end(JSON.stringify(body));
    }
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** Posts an event about `object`, with spacing that parsing and writing again would lose. */
  async function notify(
    site: string,
    object: object,
    { kind = 'event', ...signing }: { kind?: string; secret?: string; timestamp?: number } = {},
  ) {
    const event = { id: newId('evt'), type: 'customer.subscription.updated', data: { object } };
    const payload = JSON.stringify({ ...event, object: kind, note: 'é' }, null, 3);
    const signature = Stripe.webhooks.generateTestHeaderString({
      payload,
      secret: WEBHOOK_SECRET,
      ...signing,
    });
    const headers = { 'stripe-signature': signature, 'content-type': 'application/json' };
    return (await fetch(`${site}/api/stripe/webhook`, { method: 'POST', headers, body: payload }))
      .status;
  }

  const env = {
    CUEWRIGHT_STRIPE_API_URL: origin,
    CUEWRIGHT_STRIPE_SECRET_KEY: SECRET_KEY,
    CUEWRIGHT_STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
  };
  return { env, customers, card, invoices, pay, notify };
}
