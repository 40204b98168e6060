import { presentProfile } from '#lambdas/domain/account/profiles.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const getProfile: Handler<'getProfile'> = async ({ runtime, caller }) => ({
  ...(await presentProfile(runtime, caller.profile)),
  is_admin: caller.isAdmin,
});
