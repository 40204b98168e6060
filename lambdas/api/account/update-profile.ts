import { presentProfile, requireProfile } from '#lambdas/domain/account/profiles.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeProfile } from '#lambdas/store/profiles.ts';

export const updateProfile: Handler<'updateProfile'> = async (
  { runtime, caller, userId },
  changes,
) => {
  const changed = await changeProfile(runtime, userId, (profile) => ({
    ...profile,
    preferences: { ...profile.preferences, ...changes },
  }));
  return { ...(await presentProfile(runtime, requireProfile(changed))), is_admin: caller.isAdmin };
};
