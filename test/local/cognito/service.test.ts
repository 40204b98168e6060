import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { createRemoteJWKSet, decodeJwt, jwtVerify, UnsecuredJWT } from 'jose';
import { TOTP } from 'otpauth';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { outcome, temporaryFolder } from '../aws/loopback.ts';
import { ClientId, otherThan, PASSWORD, startCognito, UserPoolId } from './server.ts';

const MINUTE_MS = 60_000;
const folder = temporaryFolder();
let pool;

beforeAll(async () => {
  pool = await startCognito(folder);
});
afterEach(() => {
  vi.useRealTimers();
  for (const name of Object.keys(pool.triggers)) pool.triggers[name] = undefined;
  expect(pool.faults).toEqual([]);
});
afterAll(async () => {
  await pool.close();
  rmSync(folder, { recursive: true });
});

const passMinutes = (minutes) => vi.setSystemTime(Date.now() + minutes * MINUTE_MS);
const signUp = (Username, more) =>
  pool.sdk.signUp({ ClientId, Username, Password: PASSWORD, ...more });
const confirm = (Username, ConfirmationCode = pool.codeFor(Username)) =>
  pool.sdk.confirmSignUp({ ClientId, Username, ConfirmationCode });
const initiate = (USERNAME, password = PASSWORD, more = {}) =>
  pool.sdk.initiateAuth({
    ClientId,
    AuthFlow: 'USER_PASSWORD_AUTH',
    AuthParameters: { USERNAME, PASSWORD: password },
    ...more,
  });
const signIn = async (email) => (await initiate(email)).AuthenticationResult;
const refresh = async ({ RefreshToken }, more) =>
  (await pool.sdk.getTokensFromRefreshToken({ ClientId, RefreshToken, ...more }))
    .AuthenticationResult;
const post = (operation, body) =>
  fetch(pool.endpoint, {
    method: 'POST',
    headers: { 'x-amz-target': `AWSCognitoIdentityProviderService.${operation}` },
    body,
  });

async function register(email) {
  const { UserSub } = await signUp(email);
  await confirm(email);
  return UserSub;
}

describe('tokens', () => {
  const email = 'ann@example.com';
  let sub, tokens;
  beforeAll(async () => {
    sub = await register(email);
    tokens = await signIn(email);
  });

  it("carry Cognito's claims, and verify against the published key", async () => {
    await pool.sdk.adminAddUserToGroup({ UserPoolId, Username: sub, GroupName: 'admins' });
    const { AccessToken, IdToken } = await refresh(tokens);
    const keys = createRemoteJWKSet(new URL(`${pool.issuer}/.well-known/jwks.json`));
    const claims = async (token) => (await jwtVerify(token, keys, { issuer: pool.issuer })).payload;
    const { origin_jti, auth_time } = decodeJwt(tokens.AccessToken);
    const common = { sub, origin_jti, auth_time, 'cognito:groups': ['admins'] };

    const access = await claims(AccessToken);
    expect(access).toMatchObject({ ...common, token_use: 'access', client_id: ClientId });
    expect(access.exp - access.iat).toBe(15 * 60);
    expect(await claims(IdToken)).toMatchObject({
      ...common,
      token_use: 'id',
      aud: ClientId,
      email,
    });
  });

  it('are refused when forged, of the wrong kind, or for another client', async () => {
    const unsigned = new UnsecuredJWT(decodeJwt(tokens.AccessToken)).encode();
    for (const AccessToken of [unsigned, tokens.IdToken, tokens.RefreshToken]) {
      await expect(pool.sdk.getUser({ AccessToken })).rejects.toThrow('Invalid Access Token');
    }
    expect(await outcome(refresh({ RefreshToken: `${sub}.guess` }))).toBe('NotAuthorizedException');
    expect(await outcome(refresh(tokens, { ClientId: 'plain' }))).toBe('NotAuthorizedException');
  });

  it("expire when the client's settings say", async () => {
    passMinutes(16);
    await expect(pool.sdk.getUser(tokens)).rejects.toThrow('Access Token has expired');
    expect((await pool.sdk.getUser(await refresh(tokens))).Username).toBe(sub);
    passMinutes(48 * 60);
    await expect(refresh(tokens)).rejects.toThrow('Refresh Token has expired');
  });

  it('survive a restart on another port, with no secret on disk in the clear', async () => {
    await pool.close();
    pool = await startCognito(folder);
    expect(decodeJwt((await refresh(tokens)).AccessToken).iss).toBe(pool.issuer);

    const stored = readFileSync(join(folder, 'users', `${sub}.json`), 'utf8');
    expect(stored).toContain('"scrypt$32768$8$3$');
    expect(stored).not.toContain(PASSWORD);
    expect(stored).not.toContain(tokens.RefreshToken);
  });

  it('outlive a password reset, as in Cognito', async () => {
    await pool.sdk.forgotPassword({ ClientId, Username: email });
    const reset = { ClientId, Username: email, Password: 'Another one 2' };
    await pool.sdk.confirmForgotPassword({ ...reset, ConfirmationCode: pool.codeFor(email) });
    await expect(refresh(tokens)).resolves.toHaveProperty('AccessToken');
  });
});

describe('signing up', () => {
  it.each([
    [{ Password: 'short 1' }, 'InvalidPasswordException'],
    [{ Password: 'has no number in it' }, 'InvalidPasswordException'],
    [{ Username: 'not an address' }, 'InvalidParameterException'],
    [{ Username: 'a@example.com,b@example.com' }, 'InvalidParameterException'],
    [{ UserAttributes: [{ Name: 'email', Value: 'b@example.com' }] }, 'InvalidParameterException'],
    [{ UserAttributes: [{ Name: 'email_verified', Value: 'true' }] }, 'NotAuthorizedException'],
    [{ UserAttributes: [{ Name: 'cognito:groups', Value: 'admins' }] }, 'NotAuthorizedException'],
    [{ ClientId: 'unknown' }, 'ResourceNotFoundException'],
  ])('refuses %j', async (fields, expected) => {
    expect(await outcome(signUp('new@example.com', fields))).toBe(expected);
  });

  it('makes one account of two racing for an address', async () => {
    const outcomes = await Promise.all(
      ['bo@example.com', 'BO@example.com'].map((email) => outcome(signUp(email))),
    );
    expect(outcomes.sort()).toEqual(['UsernameExistsException', 'accepted']);
  });

  it('lets a code expire after a day', async () => {
    await signUp('late@example.com');
    passMinutes(24 * 60 + 1);
    expect(await outcome(confirm('late@example.com'))).toBe('ExpiredCodeException');
  });
});

describe('triggers', () => {
  it('lets PreSignUp refuse, leaving no account', async () => {
    pool.triggers.before = () => Promise.reject(new Error('Sign-up is closed'));
    const before = readdirSync(join(folder, 'users'));
    await expect(signUp('cy@example.com')).rejects.toMatchObject({
      name: 'UserLambdaValidationException',
      message: 'PreSignUp failed with error Sign-up is closed.',
    });
    pool.triggers.before = () => null;
    expect(await outcome(signUp('cy@example.com'))).toBe('InvalidLambdaResponseException');
    expect(readdirSync(join(folder, 'users'))).toEqual(before);
  });

  it('sends the custom message, and lets PostConfirmation call back', async () => {
    const email = 'di@example.com';
    const response = {
      emailSubject: 'Welcome',
      emailMessage: '{####} <a href="/c?code={####}">Go</a>',
    };
    pool.triggers.message = (event) => ({ ...event, response });
    pool.triggers.after = async (event) => {
      const { userPoolId: UserPoolId, userName: Username } = event;
      await pool.sdk.adminAddUserToGroup({ UserPoolId, Username, GroupName: 'admins' });
      return event;
    };
    const sub = await register(email);

    const code = pool.codeFor(email);
    const html = `${code} <a href="/c?code=${code}">Go</a>`;
    expect(pool.mails.at(-1)).toEqual({ to: email, subject: 'Welcome', html });
    expect(pool.events.slice(-3)).toMatchObject([
      { triggerSource: 'PreSignUp_SignUp', userName: sub, request: { userAttributes: { email } } },
      { triggerSource: 'CustomMessage_SignUp', request: { codeParameter: '{####}' } },
      {
        triggerSource: 'PostConfirmation_ConfirmSignUp',
        callerContext: { clientId: ClientId },
        request: { userAttributes: { sub, email_verified: 'true' } },
      },
    ]);
    const { Groups } = await pool.sdk.adminListGroupsForUser({ UserPoolId, Username: email });
    expect(Groups).toMatchObject([{ GroupName: 'admins' }]);
  });
});

describe('guessing', () => {
  const messages = (count, attempt) =>
    Promise.all(Array.from({ length: count }, () => attempt().catch((error) => error.message)));

  it('allows five wrong passwords, however many come at once, then pauses', async () => {
    const sub = await register('ed@example.com');
    const answers = await messages(20, () => initiate('ed@example.com', 'wrong'));
    expect(answers.filter((message) => message === 'Password attempts exceeded')).toHaveLength(15);
    await expect(initiate(sub)).rejects.toThrow('Password attempts exceeded');
    passMinutes(1);
    expect(await outcome(initiate('ed@example.com'))).toBe('accepted');
  });

  it('allows five wrong codes, and five mails', async () => {
    const Username = 'flo@example.com';
    await signUp(Username);
    await messages(5, () => confirm(Username, otherThan(pool.codeFor(Username))));
    await messages(10, () => pool.sdk.resendConfirmationCode({ ClientId, Username }));
    expect(pool.mails.filter(({ to }) => to === Username)).toHaveLength(5);
    expect(await outcome(confirm(Username))).toBe('LimitExceededException');
  });

  it('allows five wrong one-time codes, and an admin can turn them off', async () => {
    const Username = await register('gus@example.com');
    const { AccessToken } = await signIn(Username);
    const app = new TOTP({
      secret: (await pool.sdk.associateSoftwareToken({ AccessToken })).SecretCode,
    });
    await pool.sdk.verifySoftwareToken({ AccessToken, UserCode: app.generate() });
    await pool.sdk.setUserMFAPreference({
      AccessToken,
      SoftwareTokenMfaSettings: { Enabled: true },
    });

    const { ChallengeName, Session } = await initiate(Username);
    const answer = (code) =>
      pool.sdk.respondToAuthChallenge({
        ClientId,
        ChallengeName,
        Session,
        ChallengeResponses: { USERNAME: Username, SOFTWARE_TOKEN_MFA_CODE: code },
      });
    await messages(5, () => answer('wrong'));
    expect(await outcome(answer(app.generate()))).toBe('LimitExceededException');
    passMinutes(4);
    await expect(answer(app.generate())).rejects.toThrow('session is expired');

    const SoftwareTokenMfaSettings = { Enabled: false };
    await pool.sdk.adminSetUserMFAPreference({ UserPoolId, Username, SoftwareTokenMfaSettings });
    expect((await signIn(Username)).TokenType).toBe('Bearer');
  });

  it('hides who has an account, where the client asks for that', async () => {
    const Username = 'nobody@example.com';
    await expect(initiate(Username)).rejects.toThrow('Incorrect username or password.');
    const { CodeDeliveryDetails } = await pool.sdk.forgotPassword({ ClientId, Username });
    expect(CodeDeliveryDetails.Destination).toBe('n***@e***');
    expect(pool.mails.filter(({ to }) => to === Username)).toEqual([]);
    const plainly = pool.sdk.forgotPassword({ ClientId: 'plain', Username });
    expect(await outcome(plainly)).toBe('UserNotFoundException');
  });

  it('refuses a flow that the client does not allow', async () => {
    await expect(initiate('a@b.c', PASSWORD, { ClientId: 'plain' })).rejects.toThrow('not enabled');
  });
});

describe('administration', () => {
  it('disables, enables, signs out and deletes', async () => {
    const email = 'hal@example.com';
    const user = { UserPoolId, Username: await register(email) };
    const first = await signIn(email);
    await pool.sdk.adminDisableUser(user);
    expect(await pool.sdk.adminGetUser(user)).toMatchObject({
      Enabled: false,
      UserStatus: 'CONFIRMED',
    });
    await expect(signIn(email)).rejects.toThrow('User is disabled.');

    await pool.sdk.adminEnableUser(user);
    await expect(refresh(first)).rejects.toThrow('revoked');
    const second = await signIn(email);
    await pool.sdk.adminUserGlobalSignOut(user);
    await expect(pool.sdk.getUser(second)).rejects.toThrow('revoked');

    await pool.sdk.adminDeleteUser(user);
    expect(await outcome(pool.sdk.adminGetUser(user))).toBe('UserNotFoundException');
    expect((await signUp(email)).UserSub).not.toBe(user.Username);
  });

  it('finds users by a filter and by group, in pages', async () => {
    const signUps = await Promise.all([signUp('team.a@example.com'), signUp('team.b@example.com')]);
    const subs = signUps.map(({ UserSub }) => UserSub).sort();
    const query = { UserPoolId, Filter: 'email ^= "Team."', Limit: 1 };
    const first = await pool.sdk.listUsers(query);
    const second = await pool.sdk.listUsers({ ...query, PaginationToken: first.PaginationToken });
    expect([...first.Users, ...second.Users].map(({ Username }) => Username)).toEqual(subs);
    expect(second.PaginationToken).toBeUndefined();

    const membership = { UserPoolId, GroupName: 'admins', Username: subs[0] };
    const admins = async () =>
      (await pool.sdk.listUsersInGroup(membership)).Users.map((u) => u.Username);
    await pool.sdk.adminAddUserToGroup(membership);
    expect(await admins()).toContain(subs[0]);
    await pool.sdk.adminRemoveUserFromGroup(membership);
    expect(await admins()).not.toContain(subs[0]);
  });

  it('needs a signature', async () => {
    const response = await post('ListUsers', JSON.stringify({ UserPoolId }));
    expect((await response.json()).__type).toBe('MissingAuthenticationTokenException');
  });
});

describe('bad requests', () => {
  it('refuses a body that is too large or not JSON, and an unknown operation', async () => {
    const errorType = async (...call) => (await post(...call)).headers.get('x-amzn-errortype');
    expect(await errorType('SignUp', ' '.repeat(1_000_000))).toBe('RequestEntityTooLarge');
    expect(await errorType('SignUp', '{')).toBe('SerializationException');
    expect(await errorType('constructor', '{}')).toBe('UnknownOperationException');
  });

  it('answers random fields with a 400', async () => {
    const operation = fc.constantFrom(
      ...['SignUp', 'ConfirmSignUp', 'InitiateAuth', 'RespondToAuthChallenge', 'GetUser'],
      ...['GetTokensFromRefreshToken', 'ConfirmForgotPassword', 'VerifySoftwareToken'],
    );
    const value = fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue(), fc.constant('__proto__'));
    const names = [
      'Username',
      'Password',
      'ConfirmationCode',
      'AccessToken',
      'RefreshToken',
      'AuthFlow',
    ];
    const fields = fc.record(Object.fromEntries(names.map((name) => [name, value])));
    await fc.assert(
      fc.asyncProperty(operation, fields, async (name, input) => {
        const response = await post(name, JSON.stringify({ ClientId, ...input }));
        expect(response.status, await response.text()).toBe(400);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
