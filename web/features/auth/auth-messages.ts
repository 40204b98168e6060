import { errorName, messageOf } from '#web/shared/lib/errors.ts';

const NO_CODE = 'Enter the code from the e-mail.';
const SLOW_DOWN = 'Too many attempts. Wait a few minutes, then try again.';
const WRONG_CREDENTIALS = 'Incorrect e-mail address or password.';

/** Cognito's own messages speak of usernames and user pools. */
const MESSAGES = new Map([
  ['UsernameExistsException', 'An account with this address already exists. Sign in instead.'],
  ['UserNotFoundException', WRONG_CREDENTIALS],
  ['CodeMismatchException', 'That code is not right. Check the latest e-mail and try again.'],
  ['ExpiredCodeException', 'That code has expired. Ask for a new one.'],
  ['EmptyConfirmSignUpCode', NO_CODE],
  ['EmptyConfirmResetPasswordConfirmationCode', NO_CODE],
  ['LimitExceededException', SLOW_DOWN],
  ['TooManyRequestsException', SLOW_DOWN],
  ['TooManyFailedAttemptsException', SLOW_DOWN],
]);

export function authMessageOf(error: unknown): string {
  const message = MESSAGES.get(errorName(error) ?? '') ?? messageOf(error);
  if (message.startsWith('Incorrect username or password')) return WRONG_CREDENTIALS;
  // Cognito puts this before a refusal by one of our triggers.
  return message.replace(/^\w+ failed with error /, '');
}

const WRONG_APP_CODE = 'That code is not right. Enter the one that the app shows now.';
const TOOK_TOO_LONG = 'That took too long. Start again.';

const TWO_FACTOR_MESSAGES = new Map([
  ['CodeMismatchException', WRONG_APP_CODE],
  ['EnableSoftwareTokenMFAException', WRONG_APP_CODE],
  ['InvalidParameterException', WRONG_APP_CODE],
  ['EmptyChallengeResponse', WRONG_APP_CODE],
  ['EmptyVerifyTOTPSetupCode', WRONG_APP_CODE],
  ['ExpiredCodeException', 'That code has been used. Wait for the next one.'],
  ['NotAuthorizedException', TOOK_TOO_LONG],
  ['SignInException', TOOK_TOO_LONG],
]);

export function twoFactorMessageOf(error: unknown): string {
  return TWO_FACTOR_MESSAGES.get(errorName(error) ?? '') ?? authMessageOf(error);
}
