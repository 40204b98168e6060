import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { silenceSockets } from '#lambdas/services/user-pool.ts';
import { changeProfile } from '#lambdas/store/profiles.ts';

export const signOut: Handler<'signOut'> = async ({ runtime, caller, userId }) => {
  const signed_out = { at: new Date().toISOString(), session: caller.session };
  await changeProfile(runtime, userId, (profile) => ({ ...profile, signed_out }));
  await silenceSockets(runtime, userId);
  return { success: true };
};
