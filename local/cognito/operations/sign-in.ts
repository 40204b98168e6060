import { z } from 'zod';
import { AwsError } from '../../aws/errors.ts';
import { publicOperation, type Operation } from '../../aws/json-service.ts';
import { invalidParameter, userDisabled, wrongPassword } from '../errors.ts';
import { isPassword } from '../passwords.ts';
import { callerOf, lookUp, type Pool } from '../pool.ts';
import type { Client } from '../settings.ts';
import { stepOfCode } from '../totp.ts';
import { Code, FromClient, Password, SignedIn, Username } from './fields.ts';

const Login = z.object({ USERNAME: Username, PASSWORD: Password });

const InitiateAuth = z.discriminatedUnion('AuthFlow', [
  FromClient.extend({ AuthFlow: z.literal('USER_PASSWORD_AUTH'), AuthParameters: Login }),
  FromClient.extend({
    AuthFlow: z.literal('REFRESH_TOKEN_AUTH'),
    AuthParameters: z.object({ REFRESH_TOKEN: z.string() }),
  }),
]);

const ChallengeResponse = FromClient.extend({
  ChallengeName: z.literal('SOFTWARE_TOKEN_MFA'),
  Session: z.string(),
  ChallengeResponses: z.object({ SOFTWARE_TOKEN_MFA_CODE: Code }),
});

export function signInOperations(pool: Pool): Record<string, Operation> {
  const { sessions } = pool;
  const refresh = async (token: string, client: Client): Promise<object> => ({
    AuthenticationResult: await sessions.refresh(token, client),
  });

  return {
    InitiateAuth: publicOperation(InitiateAuth, (input) => {
      const { client } = callerOf(pool, input);
      if (!client.authFlows.includes(`ALLOW_${input.AuthFlow}`)) {
        throw invalidParameter(`${input.AuthFlow} flow not enabled for this client`);
      }
      return input.AuthFlow === 'USER_PASSWORD_AUTH'
        ? signIn(pool, client, input.AuthParameters)
        : refresh(input.AuthParameters.REFRESH_TOKEN, client);
    }),

    RespondToAuthChallenge: publicOperation(ChallengeResponse, (input) => answerTotp(pool, input)),

    GetTokensFromRefreshToken: publicOperation(
      FromClient.extend({ RefreshToken: z.string() }),
      (input) => refresh(input.RefreshToken, callerOf(pool, input).client),
    ),

    RevokeToken: publicOperation(FromClient.extend({ Token: z.string() }), (input) =>
      sessions.revoke(input.Token, callerOf(pool, input).client),
    ),

    GlobalSignOut: publicOperation(SignedIn, async ({ AccessToken }) => {
      await sessions.revokeAll(await sessions.authenticate(AccessToken));
    }),
  };
}

async function signIn(
  pool: Pool,
  client: Client,
  { USERNAME, PASSWORD }: z.infer<typeof Login>,
): Promise<object> {
  const user = lookUp(pool, client, USERNAME);
  const isRight = await pool.passwordGuesses.guess(user?.email ?? USERNAME.toLowerCase(), () =>
    isPassword(PASSWORD, user?.passwordHash, pool.passwordCost),
  );
  if (!user || !isRight) throw wrongPassword();
  if (!user.isEnabled) throw userDisabled();
  if (user.status !== 'CONFIRMED') {
    throw new AwsError('UserNotConfirmedException', 'User is not confirmed.');
  }

  if (user.totp.isEnabled && pool.settings.MfaConfiguration !== 'OFF') {
    return {
      ChallengeName: 'SOFTWARE_TOKEN_MFA',
      ChallengeParameters: { USER_ID_FOR_SRP: user.sub },
      Session: pool.challenges.start(user, client),
    };
  }
  return { ChallengeParameters: {}, AuthenticationResult: await pool.sessions.start(user, client) };
}

async function answerTotp(pool: Pool, input: z.infer<typeof ChallengeResponse>): Promise<object> {
  const { client } = callerOf(pool, input);
  const user = pool.challenges.userOf(input.Session, client);
  const { secret } = pool.users.require(user.sub).totp;

  const step = stepOfCode(secret, input.ChallengeResponses.SOFTWARE_TOKEN_MFA_CODE);
  await pool.totpGuesses.guess(user.sub, () => step !== undefined);
  if (step === undefined)
    throw new AwsError('CodeMismatchException', 'Invalid code received for user');

  await pool.users.update(user, ({ totp }) => {
    if (step <= (totp.lastUsedStep ?? 0)) {
      throw new AwsError('ExpiredCodeException', 'Your software token has already been used once.');
    }
    return { totp: { ...totp, lastUsedStep: step } };
  });
  pool.challenges.end(input.Session);
  return { ChallengeParameters: {}, AuthenticationResult: await pool.sessions.start(user, client) };
}
