import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { publicOperation, type Operation } from '../../aws/json-service.ts';
import { invalidParameter, notAuthorized } from '../errors.ts';
import { checkPolicy, hashPassword } from '../passwords.ts';
import { callerOf, lookUp, type Pool } from '../pool.ts';
import type { Client } from '../settings.ts';
import type { User } from '../users.ts';
import { Code, FromClient, NewPassword, Username } from './fields.ts';

const Pairs = z
  .array(z.object({ Name: z.string().max(32), Value: z.string().max(2048).default('') }))
  .transform((pairs) => Object.fromEntries(pairs.map(({ Name, Value }) => [Name, Value])));

const SignUp = FromClient.extend({
  Username,
  Password: NewPassword,
  UserAttributes: Pairs.default({}),
  ValidationData: Pairs.optional(),
});
const ConfirmSignUp = FromClient.extend({ Username, ConfirmationCode: Code });
const ResendCode = FromClient.extend({ Username });

/** Any script, but nothing that could end an address in a mail header. */
const EMAIL = /^[^\s\p{C}@,;:<>()"\\]+@[\p{L}\p{M}\p{N}.-]+$/u;

const STANDARD_ATTRIBUTES = [
  'address',
  'birthdate',
  'family_name',
  'gender',
  'given_name',
  'locale',
  'middle_name',
  'name',
  'nickname',
  'phone_number',
  'picture',
  'preferred_username',
  'profile',
  'website',
  'zoneinfo',
];

export function signUpOperations(pool: Pool): Record<string, Operation> {
  return {
    SignUp: publicOperation(SignUp, (input) => signUp(pool, input)),
    ConfirmSignUp: publicOperation(ConfirmSignUp, (input) => confirmSignUp(pool, input)),
    ResendConfirmationCode: publicOperation(ResendCode, (input) => resendCode(pool, input)),
  };
}

async function signUp(pool: Pool, input: z.infer<typeof SignUp>): Promise<object> {
  const { settings, users, triggers, codes } = pool;
  const caller = callerOf(pool, input);
  if (settings.AdminCreateUserConfig.AllowAdminCreateUserOnly) {
    throw notAuthorized('SignUp is not permitted for this user pool');
  }

  const email = input.Username.toLowerCase();
  const { email: emailAttribute = email, ...attributes } = input.UserAttributes;
  if (!EMAIL.test(email)) throw invalidParameter('Username should be an email.');
  if (emailAttribute.toLowerCase() !== email) {
    throw invalidParameter('The email attribute must be the same as the username.');
  }
  for (const name of Object.keys(attributes)) checkWritable(pool, caller.client, name);
  checkPolicy(settings.Policies.PasswordPolicy, input.Password);
  users.requireUnused(email);

  const sub = randomUUID();
  const { autoConfirmUser, autoVerifyEmail } = await triggers.preSignUp(caller, sub, {
    userAttributes: { ...attributes, email },
    validationData: input.ValidationData ?? null,
  });
  const user: User = {
    sub,
    email,
    isEmailVerified: autoVerifyEmail ?? false,
    attributes,
    status: autoConfirmUser ? 'CONFIRMED' : 'UNCONFIRMED',
    isEnabled: true,
    passwordHash: await hashPassword(input.Password, pool.passwordCost),
    groups: [],
    codes: {},
    totp: { isEnabled: false },
    sessions: [],
    createdAtMs: Date.now(),
    modifiedAtMs: Date.now(),
  };
  await users.add(user);

  if (autoConfirmUser) {
    await triggers.postConfirmation(caller, user, 'ConfirmSignUp');
    return { UserSub: sub, UserConfirmed: true };
  }
  return { UserSub: sub, UserConfirmed: false, ...(await codes.send(caller, user, 'SignUp')) };
}

function checkWritable({ settings }: Pool, client: Client, name: string): void {
  const custom = settings.Schema.map(({ Name }) => `custom:${Name}`);
  const exists = STANDARD_ATTRIBUTES.includes(name) || custom.includes(name);
  if (!exists || client.writableAttributes?.includes(name) === false) {
    throw notAuthorized('A client attempted to write unauthorized attribute');
  }
}

async function confirmSignUp(pool: Pool, input: z.infer<typeof ConfirmSignUp>): Promise<void> {
  const caller = callerOf(pool, input);
  const user = lookUp(pool, caller.client, input.Username);
  if (user?.status === 'CONFIRMED') {
    throw notAuthorized('User cannot be confirmed. Current status is CONFIRMED');
  }

  const confirmed = await pool.codes.redeem(
    {
      username: input.Username,
      user: user?.isEnabled ? user : undefined,
      code: input.ConfirmationCode,
    },
    'signUp',
    () => ({ status: 'CONFIRMED', isEmailVerified: true }),
  );
  await pool.triggers.postConfirmation(caller, confirmed, 'ConfirmSignUp');
}

async function resendCode(pool: Pool, input: z.infer<typeof ResendCode>): Promise<object> {
  const caller = callerOf(pool, input);
  const user = lookUp(pool, caller.client, input.Username);
  if (user?.status === 'CONFIRMED' && !caller.client.hidesUsers) {
    throw invalidParameter('User is already confirmed.');
  }
  return user?.isEnabled && user.status === 'UNCONFIRMED'
    ? pool.codes.send(caller, user, 'ResendCode')
    : pool.codes.pretendToSend(input.Username);
}
