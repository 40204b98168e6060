import { ChangePasswordCommand } from '@aws-sdk/client-cognito-identity-provider';
import { ApiError } from '#core/api/errors.ts';
import { endEverySession } from '#lambdas/domain/account/sessions.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { cognito } from '#lambdas/runtime/cognito.ts';
import { isNamed } from '#lambdas/runtime/errors.ts';

export function explainPasswordRefusal(error: unknown): never {
  if (isNamed(error, 'NotAuthorizedException')) {
    throw new ApiError('INVALID_REQUEST', 'Your current password is not right.');
  }
  if (isNamed(error, 'LimitExceededException', 'TooManyRequestsException')) {
    throw new ApiError('RATE_LIMITED', 'Too many attempts. Wait a few minutes, then try again.');
  }
  if (isNamed(error, 'InvalidPasswordException', 'InvalidParameterException')) {
    throw new ApiError('INVALID_REQUEST', 'Choose a longer password, with no space at either end.');
  }
  throw error;
}

export const changePassword: Handler<'changePassword'> = async (
  { runtime, caller, userId },
  { current_password: PreviousPassword, new_password: ProposedPassword },
) => {
  const change = { AccessToken: caller.accessToken, PreviousPassword, ProposedPassword };
  await cognito(runtime).send(new ChangePasswordCommand(change)).catch(explainPasswordRefusal);
  await endEverySession(runtime, userId, { poolId: runtime.setting('USER_POOL_ID') });
  return { success: true };
};
