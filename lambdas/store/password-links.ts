// A user has one link at most, so a new one ends the last. Only the hash of its token is kept.
import { z } from 'zod';
import { EXPIRY_ATTRIBUTE } from '#core/deployment/storage.ts';
import { Timestamp } from '#core/records/common.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { deleteItem, getItem, type Place, putItem } from './table.ts';

const PasswordLink = z.object({ hash: z.string(), valid_until: Timestamp });
type PasswordLink = z.infer<typeof PasswordLink>;

function placeOf(userId: string): Place {
  return { table: 'USERS_TABLE', pk: userId, sk: 'password-link' };
}

export async function writePasswordLink(
  runtime: Runtime,
  userId: string,
  link: PasswordLink,
): Promise<void> {
  const expiry = { [EXPIRY_ATTRIBUTE]: Math.ceil(Date.parse(link.valid_until) / 1000) };
  await putItem(runtime, placeOf(userId), { ...link, ...expiry });
}

export async function isPasswordLink(
  runtime: Runtime,
  userId: string,
  hash: string,
): Promise<boolean> {
  const link = await getItem(runtime, placeOf(userId), PasswordLink);
  return link?.hash === hash && Date.parse(link.valid_until) > Date.now();
}

export async function removePasswordLink(runtime: Runtime, userId: string): Promise<void> {
  await deleteItem(runtime, placeOf(userId));
}
