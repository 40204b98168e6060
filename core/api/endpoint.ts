import { z } from 'zod';
import type { Role } from '../records/roles.ts';

/**
 * Something that a function may use. The stack turns each into a grant and its settings. Every
 * signed-in route may also read and write the users' table, which holds the caller's profile.
 */
export type Need =
  | 'users'
  | 'site:read'
  | 'site:write'
  | 'sockets'
  | 'push'
  | 'media:read'
  | 'media:write'
  | 'media:delete'
  | 'translate'
  | 'language-model'
  | 'outbound'
  | 'mail'
  | 'search:write'
  | 'accounts'
  | 'secrets'
  | 'site-address'
  | 'pipeline:start'
  | 'pipeline:stop'
  | 'transcribe:list'
  | 'jobs:start';

/** What it takes to end an attempt: refund it, tidy up, tell the page and start the next in line. */
export const TO_END_AN_ATTEMPT = [
  'site:write',
  'media:read',
  'media:delete',
  'search:write',
  'push',
  'pipeline:start',
  'pipeline:stop',
  'jobs:start',
] as const satisfies Need[];

export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With parameters in braces, as API Gateway and OpenAPI write them. */
  path: `/api/${string}`;
  summary: string;
  access: 'public' | 'user' | 'admin';
  /** For one that reaches into a workspace: the least that the caller has to be there. */
  role?: Role;
  /** Whether an API key may call it, as well as a signed-in user. */
  takesApiKey?: true;
  /** The Lambda that serves it. Its entry is `lambdas/api/NAME/index.ts`. */
  lambda: string;
  /** One object: the path's parameters, with the query (GET, DELETE) or the JSON body. */
  input: z.ZodType<object, object>;
  output: z.ZodType;
  /** The status of a success, where it isn't 200. */
  status?: 201;
  /** For one that creates something, but doesn't say so by its status. */
  creates?: true;
  needs: readonly Need[];
  /** Maintenance mode refuses every other request that isn't a GET, unless an admin makes it. */
  worksInMaintenance?: true;
  /** For one that presents or sells the service. A private site has no such route. */
  onlyIfPublic?: true;
}

export function stopsForMaintenance({ method, worksInMaintenance }: Endpoint): boolean {
  return method !== 'GET' && !worksInMaintenance;
}

export const IDEMPOTENCY_HEADER = 'idempotency-key';
export const IdempotencyKey = z
  .string()
  .regex(/^[ -~]{1,255}$/, 'An Idempotency-Key is 1 to 255 characters of ASCII, such as a UUID.')
  .describe('For a day, a request that is sent again with the same key gets the first answer.');

export function takesIdempotencyKey({ status, creates }: Endpoint): boolean {
  return status === 201 || creates === true;
}

export function hasBody({ method }: Endpoint): boolean {
  return method !== 'GET' && method !== 'DELETE';
}

export function pathParameters({ path }: Endpoint): string[] {
  return [...path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name);
}
