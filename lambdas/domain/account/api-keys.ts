import { createHash, randomBytes } from 'node:crypto';
import { API_KEY_PREFIX } from '#core/records/api-key.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { changeApiKeys, type KeyRef, readKeyPointer } from '../../store/api-keys.ts';

const SECRET_BYTES = 24;
const NOTE_USE_EVERY_MS = 60_000;

export function newKeySecret(): string {
  return API_KEY_PREFIX + randomBytes(SECRET_BYTES).toString('hex');
}

/** A key is random, not chosen, so a slow or salted hash would make it no harder to guess. */
export function hashOfKey(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** Finds the key that a caller showed, if it still works, and notes that it was used. */
export async function admitKey(runtime: Runtime, secret: string): Promise<KeyRef | undefined> {
  const ref = await readKeyPointer(runtime, hashOfKey(secret));
  if (!ref) return undefined;

  const now = new Date();
  const recently = new Date(now.getTime() - NOTE_USE_EVERY_MS).toISOString();
  const keys = await changeApiKeys(runtime, ref.user_id, (current) => {
    const used = current.find(({ id }) => id === ref.id);
    if (!used || (used.last_used_at ?? '') > recently) return undefined;
    return current.with(current.indexOf(used), { ...used, last_used_at: now.toISOString() });
  });
  return keys.some(({ id }) => id === ref.id) ? ref : undefined;
}
