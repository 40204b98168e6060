// What a signed-in user can change about how they sign in.
import * as cognito from 'aws-amplify/auth';
import { createApiClient } from '#core/api/client.ts';
import { setReviewDue } from '#web/shared/auth/access-review.ts';
import { configureAmplify } from '#web/shared/auth/amplify.ts';
import {
  forgetTokens,
  getAccessToken,
  syncSession,
  whileReplacingTokens,
} from '#web/shared/auth/session.ts';
import { rethrowNamed } from '#web/shared/lib/errors.ts';
import { askForTokens, checkNewPassword, type Credentials, tidyCode } from './account-actions.ts';

export interface TwoFactorSetup {
  secret: string;
  /** What an authenticator app reads from the QR code. */
  uri: string;
}

/**
 * The server ends every session, so this one signs in again. With two-factor sign-in that takes a
 * code, and the user is sent to give it.
 */
export async function changePassword(
  { email, password }: Credentials,
  current_password: string,
): Promise<void> {
  if (current_password === '') throw new Error('Enter your current password.');
  checkNewPassword(password);
  const token = await getAccessToken();
  const api = createApiClient({ getToken: () => Promise.resolve(token) });
  await whileReplacingTokens(async () => {
    await api('changePassword', { current_password, new_password: password }).catch(rethrowNamed);
    forgetTokens();
    await askForTokens({ email, password }).catch(() => undefined);
  });
  setReviewDue(true);
  await syncSession();
}

export async function hasTwoFactor(): Promise<boolean> {
  await configureAmplify();
  return (await cognito.fetchMFAPreference()).enabled?.includes('TOTP') ?? false;
}

export async function beginTwoFactor(email: string): Promise<TwoFactorSetup> {
  const { sharedSecret: secret } = await cognito.setUpTOTP();
  const label = encodeURIComponent(`Cuewright:${email}`);
  return { secret, uri: `otpauth://totp/${label}?secret=${secret}&issuer=Cuewright` };
}

export async function finishTwoFactor(code: string): Promise<void> {
  await cognito.verifyTOTPSetup({ code: tidyCode(code) });
  await cognito.updateMFAPreference({ totp: 'PREFERRED' });
}

export function endTwoFactor(): Promise<void> {
  return cognito.updateMFAPreference({ totp: 'DISABLED' });
}
