import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { EXPIRY_ATTRIBUTE } from '#core/deployment/storage.ts';
import { Id } from '#core/records/common.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { collect, deleteItem, parseItem, type Place, putItem, queryItems } from './table.ts';

const TICKET_SECONDS = 60;
/** API Gateway ends a connection after two hours, and doesn't always say so. */
const CONNECTION_SECONDS = 2 * 60 * 60 + 60;

/** Every push goes to each of an account's connections. */
export const MAX_CONNECTIONS = 50;

const Owned = z.object({ user_id: Id, [EXPIRY_ATTRIBUTE]: z.number() });

const Connection = z.object({ id: z.string(), opened_at_ms: z.number() });
export type Connection = z.infer<typeof Connection>;

function place(pk: string, sk: string): Place {
  return { table: 'SOCKETS_TABLE', pk, sk };
}

function expiryIn(seconds: number): Record<typeof EXPIRY_ATTRIBUTE, number> {
  return { [EXPIRY_ATTRIBUTE]: Math.ceil(Date.now() / 1000) + seconds };
}

export async function issueTicket(runtime: Runtime, userId: string): Promise<string> {
  const ticket = randomBytes(24).toString('base64url');
  const attributes = { user_id: userId, ...expiryIn(TICKET_SECONDS) };
  await putItem(runtime, place(`ticket#${ticket}`, 'owner'), attributes);
  return ticket;
}

/** Uses a ticket up, and gives whose it was. */
export async function redeemTicket(runtime: Runtime, ticket: string): Promise<string | undefined> {
  const item = await deleteItem(runtime, place(`ticket#${ticket}`, 'owner'));
  if (!item) return undefined;
  const owned = parseItem(Owned, item);
  return owned[EXPIRY_ATTRIBUTE] * 1000 > Date.now() ? owned.user_id : undefined;
}

export async function addConnection(runtime: Runtime, userId: string, id: string): Promise<void> {
  const expiry = expiryIn(CONNECTION_SECONDS);
  await putItem(runtime, place(`connection#${id}`, 'owner'), { user_id: userId, ...expiry });
  await putItem(runtime, place(userId, id), { id, opened_at_ms: Date.now(), ...expiry });
}

export async function removeConnection(runtime: Runtime, id: string): Promise<void> {
  const item = await deleteItem(runtime, place(`connection#${id}`, 'owner'));
  if (item) await deleteItem(runtime, place(parseItem(Owned, item).user_id, id));
}

export async function connectionsOf(runtime: Runtime, userId: string): Promise<Connection[]> {
  const items = await collect(queryItems(runtime, { table: 'SOCKETS_TABLE', pk: userId }));
  // The table may keep an item for days after it has expired.
  const earliestMs = Date.now() - CONNECTION_SECONDS * 1000;
  return items
    .map((item) => parseItem(Connection, item))
    .filter(({ opened_at_ms }) => opened_at_ms > earliestMs);
}
