import { z } from 'zod';
import { PaidPlan } from '../../plans/catalogue.ts';
import type { Endpoint } from '../endpoint.ts';

const Billing = z.object({
  takesPayments: z.boolean().describe('If not, a plan is asked for, and an admin grants it.'),
  isCustomer: z.boolean().describe("Whether there is anything to see in Stripe's portal."),
  isSubscribed: z.boolean(),
  requestedPlan: PaidPlan.nullable(),
});

const Redirect = z.object({ url: z.string().describe("A page of Stripe's to send the user to.") });

export const billing = {
  getBilling: {
    method: 'GET',
    path: '/api/billing',
    summary: 'Say how you can get or change a plan',
    access: 'user',
    lambda: 'billing',
    input: z.object({}),
    output: Billing,
    needs: ['secrets'],
  },
  startCheckout: {
    onlyIfPublic: true,
    method: 'POST',
    path: '/api/billing/checkout',
    summary: 'Start buying a plan',
    access: 'user',
    lambda: 'billing',
    input: z.object({ plan_type: PaidPlan }),
    output: Redirect,
    creates: true,
    needs: ['secrets', 'site-address'],
  },
  openPortal: {
    method: 'POST',
    path: '/api/billing/portal',
    summary: 'Open the portal that has your invoices and payment methods',
    access: 'user',
    lambda: 'billing',
    input: z.object({}),
    output: Redirect,
    needs: ['secrets', 'site-address'],
  },
  updateSubscription: {
    method: 'PATCH',
    path: '/api/billing/subscription',
    summary: 'Switch plan or renewal. With neither, only read the subscription from Stripe again',
    access: 'user',
    lambda: 'billing',
    input: z.object({ plan_type: PaidPlan.optional(), auto_renew: z.boolean().optional() }),
    output: z.object({
      success: z.literal(true),
      payment_url: z
        .string()
        .optional()
        .describe("Where the card's bank wants the payment confirmed. The switch waits for that."),
    }),
    needs: ['secrets'],
  },
  requestPlan: {
    onlyIfPublic: true,
    method: 'PUT',
    path: '/api/billing/plan-request',
    summary: 'Ask an admin for a plan, on a site that takes no payments',
    access: 'user',
    lambda: 'billing',
    input: z.object({ plan_type: PaidPlan }),
    output: z.object({ success: z.literal(true) }),
    needs: ['secrets'],
  },
  receiveStripeEvent: {
    method: 'POST',
    path: '/api/stripe/webhook',
    summary: 'Take a signed event from Stripe',
    access: 'public',
    lambda: 'stripe-webhook',
    input: z.object({}),
    output: z.object({ received: z.literal(true) }),
    needs: ['users', 'secrets'],
    worksInMaintenance: true,
  },
} as const satisfies Record<string, Endpoint>;
