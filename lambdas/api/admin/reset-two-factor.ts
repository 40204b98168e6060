import { requireProfile } from '#lambdas/domain/account/profiles.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { turnOffTwoFactor } from '#lambdas/services/user-pool.ts';
import { getProfile } from '#lambdas/store/profiles.ts';

export const resetTwoFactor: Handler<'resetTwoFactor'> = async (call, { userId }) => {
  const { runtime } = call;
  requireProfile(await getProfile(runtime, userId));
  await turnOffTwoFactor(runtime, userId);
  runtime.log.info('An admin turned off two-factor sign-in', { admin: call.userId, userId });
  return { success: true };
};
