import { ulid } from 'ulid';
import { ApiError } from '#core/api/errors.ts';
import { MAX_API_KEYS } from '#core/records/api-key.ts';
import { hashOfKey, newKeySecret } from '#lambdas/domain/account/api-keys.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeApiKeys, type StoredKey, writeKeyPointer } from '#lambdas/store/api-keys.ts';

export const createApiKey: Handler<'createApiKey'> = async ({ runtime, userId }, { name }) => {
  const secret = newKeySecret();
  const key: StoredKey = {
    id: ulid(),
    name,
    hash: hashOfKey(secret),
    ends_with: secret.slice(-4),
    created_at: new Date().toISOString(),
    last_used_at: null,
  };

  // The list comes first: a pointer that it doesn't name would never be cleared away.
  await changeApiKeys(runtime, userId, (keys) => {
    const others = keys.filter(({ id }) => id !== key.id);
    if (others.length >= MAX_API_KEYS) {
      throw new ApiError('TOO_MANY', `You can have ${MAX_API_KEYS} API keys. Revoke one first.`);
    }
    return [...others, key];
  });
  await writeKeyPointer(runtime, key.hash, { user_id: userId, id: key.id });
  return { ...key, secret };
};
