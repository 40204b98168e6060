import { z } from 'zod';
import { Id } from '../../records/common.ts';
import { IntegrationName } from '../../records/integration-name.ts';
import { WebAddress } from '../../records/web-address.ts';
import {
  Delivery,
  ListedWebhook,
  LOGGED_DELIVERIES,
  Webhook,
  WebhookEvent,
  WebhookKind,
} from '../../records/webhook.ts';
import type { Endpoint } from '../endpoint.ts';

const Events = z.array(WebhookEvent).max(WebhookEvent.options.length);

export const webhooks = {
  listWebhooks: {
    method: 'GET',
    path: '/api/webhooks',
    summary: 'List your webhooks and Slack channels, oldest first',
    access: 'user',
    lambda: 'integrations',
    input: z.object({}),
    output: z.object({ webhooks: z.array(ListedWebhook) }),
    needs: [],
  },
  createWebhook: {
    method: 'POST',
    path: '/api/webhooks',
    summary: 'Add a webhook or a Slack channel',
    access: 'user',
    lambda: 'integrations',
    input: z.object({
      kind: WebhookKind.default('webhook'),
      name: IntegrationName,
      url: WebAddress,
      events: Events.default(WebhookEvent.options),
    }),
    output: Webhook,
    status: 201,
    needs: ['outbound'],
  },
  updateWebhook: {
    method: 'PATCH',
    path: '/api/webhooks/{id}',
    summary: 'Change a webhook, or replace its secret',
    access: 'user',
    lambda: 'integrations',
    input: z.object({
      id: Id,
      name: IntegrationName.optional(),
      url: WebAddress.optional(),
      events: Events.optional(),
      replace_secret: z.boolean().default(false),
    }),
    output: Webhook,
    needs: ['outbound'],
  },
  deleteWebhook: {
    method: 'DELETE',
    path: '/api/webhooks/{id}',
    summary: 'Delete a webhook. Messages that wait for a retry are dropped',
    access: 'user',
    lambda: 'integrations',
    input: z.object({ id: Id }),
    output: z.object({ success: z.literal(true) }),
    needs: [],
  },
  testWebhook: {
    method: 'POST',
    path: '/api/webhooks/{id}/deliveries',
    summary: 'Send a test message, once, and say how it went',
    access: 'user',
    lambda: 'integrations',
    input: z.object({ id: Id }),
    output: Delivery,
    creates: true,
    needs: ['outbound', 'site:write'],
  },
  listDeliveries: {
    method: 'GET',
    path: '/api/webhooks/{id}/deliveries',
    summary: `List the last ${LOGGED_DELIVERIES} attempts to send to a webhook, newest first`,
    access: 'user',
    lambda: 'integrations',
    input: z.object({ id: Id }),
    output: z.object({ deliveries: z.array(Delivery) }),
    needs: [],
  },
} as const satisfies Record<string, Endpoint>;
