import { createHash } from 'node:crypto';
import type { ApiClient } from '#core/api/client.ts';
import type { EndpointName } from '#core/api/contract.ts';

/** These change with the clock or with the sweep, though nothing has been lost. */
const PASSING = ['updated_at', 'version', 'resetTime', 'daily_limit', 'checked_at', 'problem'];

async function contentOf(url: string) {
  const bytes = await (await fetch(url)).bytes();
  const isJson = bytes[0] === '{'.charCodeAt(0);
  return isJson
    ? JSON.parse(new TextDecoder().decode(bytes))
    : createHash('sha256').update(bytes).digest('hex');
}

/** What must stay the same in an answer, however much later it is asked for. */
export async function lasting(value: unknown): Promise<unknown> {
  if (typeof value === 'string' && value.includes('X-Amz-Signature=')) return contentOf(value);
  if (Array.isArray(value)) return Promise.all(value.map(lasting));
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).filter(([name]) => !PASSING.includes(name));
  return Object.fromEntries(
    await Promise.all(fields.map(async ([name, each]) => [name, await lasting(each)])),
  );
}

/** An endpoint's answer, with each signed address replaced by what it leads to. */
export async function read(api: ApiClient, name: EndpointName, request: object) {
  return lasting(await api(name, request));
}
