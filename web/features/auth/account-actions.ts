import * as cognito from 'aws-amplify/auth';
import { api } from '#web/shared/api/client.ts';
import { setReviewDue } from '#web/shared/auth/access-review.ts';
import { configureAmplify } from '#web/shared/auth/amplify.ts';
import { forgetTokens, syncSession } from '#web/shared/auth/session.ts';
import { errorName } from '#web/shared/lib/errors.ts';

export const MIN_PASSWORD_LENGTH = 8;

export interface Credentials {
  email: string;
  password: string;
}

const usernameOf = (email: string): string => email.trim().toLowerCase();
/** A pasted code often brings spaces or a full stop with it. */
export const tidyCode = (code: string): string => code.replace(/[\s.]/g, '');

function checkEmail(email: string): void {
  if (!/^\S+@\S+$/.test(email.trim())) throw new Error('Enter a valid e-mail address.');
}

function checkCredentials({ email, password }: Credentials): void {
  if (email.trim() === '' || password === '') {
    throw new Error('You must provide either an email or phone number and a password');
  }
  checkEmail(email);
}

export function checkNewPassword(password: string): void {
  if (password.length < MIN_PASSWORD_LENGTH) {
    throw new Error(`Choose a password of at least ${MIN_PASSWORD_LENGTH} characters.`);
  }
}

export async function signUp(
  credentials: Credentials,
  invitation?: string,
): Promise<'confirmed' | 'unconfirmed'> {
  checkCredentials(credentials);
  checkNewPassword(credentials.password);
  await configureAmplify();
  const username = usernameOf(credentials.email);
  const { isSignUpComplete } = await cognito.signUp({
    username,
    password: credentials.password,
    options: {
      userAttributes: { email: username },
      clientMetadata: invitation === undefined ? undefined : { invitation },
    },
  });
  return isSignUpComplete ? 'confirmed' : 'unconfirmed';
}

/** An account that was confirmed before counts as a success: its link can be opened twice. */
export async function confirmAccount(email: string, code: string): Promise<void> {
  await configureAmplify();
  try {
    await cognito.confirmSignUp({ username: usernameOf(email), confirmationCode: tidyCode(code) });
  } catch (error) {
    if (!(error instanceof Error && error.message.includes('status is CONFIRMED'))) throw error;
  }
}

export async function resendConfirmation(email: string): Promise<void> {
  await configureAmplify();
  await cognito.resendSignUpCode({ username: usernameOf(email) });
}

export function askForTokens({ email, password }: Credentials): Promise<cognito.SignInOutput> {
  const options = { authFlowType: 'USER_PASSWORD_AUTH' } as const;
  return cognito.signIn({ username: usernameOf(email), password, options });
}

export async function signIn(
  credentials: Credentials,
): Promise<'signed-in' | 'unconfirmed' | 'needs-code'> {
  checkCredentials(credentials);
  await configureAmplify();
  try {
    const { nextStep } = await askForTokens(credentials);
    if (nextStep.signInStep === 'CONFIRM_SIGN_UP') return 'unconfirmed';
    if (nextStep.signInStep === 'CONFIRM_SIGN_IN_WITH_TOTP_CODE') return 'needs-code';
    if (nextStep.signInStep !== 'DONE') {
      throw new Error('This account needs a new password. Choose "Forgot your password?".');
    }
  } catch (error) {
    if (errorName(error) !== 'UserAlreadyAuthenticatedException') throw error;
  }
  await syncSession();
  return 'signed-in';
}

export async function answerTwoFactor(code: string): Promise<void> {
  await cognito.confirmSignIn({ challengeResponse: tidyCode(code) });
  await syncSession();
}

/**
 * Cognito resets no password for an address that was never confirmed, and hides which those are.
 * So both codes are asked for, and whichever applies is the one that arrives.
 */
export async function requestPasswordReset(email: string): Promise<void> {
  checkEmail(email);
  await configureAmplify();
  await cognito.resetPassword({ username: usernameOf(email) });
  await resendConfirmation(email).catch(() => undefined);
}

async function confirmsAddress(username: string, confirmationCode: string): Promise<boolean> {
  const answer = await cognito.confirmSignUp({ username, confirmationCode }).catch(() => undefined);
  return answer?.isSignUpComplete === true;
}

export async function resetPassword(
  { email, password }: Credentials,
  code: string,
): Promise<'changed' | 'needs-second-code'> {
  checkEmail(email);
  checkNewPassword(password);
  await configureAmplify();
  const [username, confirmationCode] = [usernameOf(email), tidyCode(code)];
  try {
    await cognito.confirmResetPassword({ username, confirmationCode, newPassword: password });
  } catch (error) {
    if (!(await confirmsAddress(username, confirmationCode))) throw error;
    await cognito.resetPassword({ username });
    return 'needs-second-code';
  }
  // Every session has been ended, and this browser may have had one.
  forgetTokens();
  setReviewDue(true);
  return 'changed';
}

/** Gives the account's address. */
export async function setPasswordByLink(
  link: { userId: string; token: string },
  new_password: string,
): Promise<string> {
  checkNewPassword(new_password);
  const { email } = await api('setPasswordByLink', { ...link, new_password });
  forgetTokens();
  await syncSession();
  setReviewDue(true);
  return email;
}
