import type { z } from 'zod';
import { publicOperation, type Operation } from '../../aws/json-service.ts';
import { invalidParameter, wrongPassword } from '../errors.ts';
import { checkPolicy, hashPassword, isPassword } from '../passwords.ts';
import { callerOf, lookUp, type Pool } from '../pool.ts';
import { Code, FromClient, NewPassword, Password, SignedIn, Username } from './fields.ts';

const Forgot = FromClient.extend({ Username });
const Reset = FromClient.extend({ Username, ConfirmationCode: Code, Password: NewPassword });
const Change = SignedIn.extend({ PreviousPassword: Password, ProposedPassword: NewPassword });

export function passwordOperations(pool: Pool): Record<string, Operation> {
  return {
    ForgotPassword: publicOperation(Forgot, (input) => sendResetCode(pool, input)),
    ConfirmForgotPassword: publicOperation(Reset, (input) => resetPassword(pool, input)),
    ChangePassword: publicOperation(Change, (input) => changePassword(pool, input)),
  };
}

async function sendResetCode(pool: Pool, input: z.infer<typeof Forgot>): Promise<object> {
  const caller = callerOf(pool, input);
  const user = lookUp(pool, caller.client, input.Username);
  if (user?.isEnabled && user.isEmailVerified)
    return pool.codes.send(caller, user, 'ForgotPassword');
  if (caller.client.hidesUsers) return pool.codes.pretendToSend(input.Username);
  throw invalidParameter(
    'Cannot reset password for the user as there is no registered/verified email or phone_number',
  );
}

async function resetPassword(pool: Pool, input: z.infer<typeof Reset>): Promise<void> {
  const caller = callerOf(pool, input);
  const user = lookUp(pool, caller.client, input.Username);
  checkPolicy(pool.settings.Policies.PasswordPolicy, input.Password);

  const reset = await pool.codes.redeem(
    {
      username: input.Username,
      user: user?.isEnabled ? user : undefined,
      code: input.ConfirmationCode,
    },
    'passwordReset',
    // As in Cognito, sessions outlive the password that began them.
    async () => ({ passwordHash: await hashPassword(input.Password, pool.passwordCost) }),
  );
  pool.passwordGuesses.forgive(reset.email);
  await pool.triggers.postConfirmation(caller, reset, 'ConfirmForgotPassword');
}

async function changePassword(pool: Pool, input: z.infer<typeof Change>): Promise<void> {
  const user = await pool.sessions.authenticate(input.AccessToken);
  checkPolicy(pool.settings.Policies.PasswordPolicy, input.ProposedPassword);
  const isRight = await pool.passwordGuesses.guess(user.email, () =>
    isPassword(input.PreviousPassword, user.passwordHash, pool.passwordCost),
  );
  if (!isRight) throw wrongPassword();

  const passwordHash = await hashPassword(input.ProposedPassword, pool.passwordCost);
  await pool.users.update(user, (current) => {
    if (current.passwordHash !== user.passwordHash) throw wrongPassword();
    return { passwordHash };
  });
}
