import type { Endpoint } from '../endpoint.ts';
import { apiKeys } from './api-keys.ts';
import { imports } from './imports.ts';
import { podcasts } from './podcasts.ts';
import { webhooks } from './webhooks.ts';

export const integrations = {
  ...imports,
  ...podcasts,
  ...apiKeys,
  ...webhooks,
} as const satisfies Record<string, Endpoint>;
