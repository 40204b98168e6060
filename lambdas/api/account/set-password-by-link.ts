import { ApiError } from '#core/api/errors.ts';
import { hashOfKey } from '#lambdas/domain/account/api-keys.ts';
import { endEverySession } from '#lambdas/domain/account/sessions.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { setPassword } from '#lambdas/services/user-pool.ts';
import { isPasswordLink, removePasswordLink } from '#lambdas/store/password-links.ts';
import { getProfile } from '#lambdas/store/profiles.ts';
import { explainPasswordRefusal } from './change-password.ts';

export const setPasswordByLink: Handler<'setPasswordByLink'> = async (
  { runtime },
  { userId, token, new_password },
) => {
  const isGood = await isPasswordLink(runtime, userId, hashOfKey(token));
  const profile = isGood ? await getProfile(runtime, userId) : undefined;
  if (!profile || profile.deletion_job) {
    const message =
      'This link has been used, or has expired. Sign in, or ask an admin for another.';
    throw new ApiError('NOT_FOUND', message);
  }
  await setPassword(runtime, userId, new_password).catch(explainPasswordRefusal);
  await endEverySession(runtime, userId, { poolId: runtime.setting('USER_POOL_ID') });
  await removePasswordLink(runtime, userId);
  return { email: profile.email };
};
