import { ApiError } from '#core/api/errors.ts';
import { presentProfile, requireProfile } from '#lambdas/domain/account/profiles.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { allowSignIn, silenceSockets } from '#lambdas/services/user-pool.ts';
import { changeProfile } from '#lambdas/store/profiles.ts';

export const setDisabled: Handler<'setDisabled'> = async (call, { userId, disabled }) => {
  const { runtime } = call;
  if (userId === call.userId)
    throw new ApiError('WRONG_STATE', "You can't disable your own account.");
  const profile = requireProfile(
    await changeProfile(runtime, userId, (current) => ({ ...current, disabled })),
  );
  await allowSignIn(runtime, userId, !disabled);
  if (disabled) await silenceSockets(runtime, userId);
  return presentProfile(runtime, profile);
};
