import { GetUserCommand } from '@aws-sdk/client-cognito-identity-provider';
import { createRemoteJWKSet, errors, jwtVerify } from 'jose';
import { z } from 'zod';
import { ApiError } from '#core/api/errors.ts';
import { ADMIN_GROUP } from '#core/deployment/settings.ts';
import { API_KEY_PREFIX } from '#core/records/api-key.ts';
import { Id } from '#core/records/common.ts';
import { admitKey } from '../../domain/account/api-keys.ts';
import { ensureProfile, getProfile, type StoredProfile } from '../../store/profiles.ts';
import { cognito } from '../cognito.ts';
import { ignoring } from '../errors.ts';
import { perRuntime, type Runtime } from '../runtime.ts';

export interface Caller {
  profile: StoredProfile;
  isAdmin: boolean;
  isApiKey: boolean;
  /** The same for every token that comes of one sign-in. For an API key, its id. */
  session: string;
  /** For acting as the user at Cognito. An API key has none. */
  accessToken?: string;
}

const AccessClaims = z.object({
  sub: Id,
  token_use: z.literal('access'),
  client_id: z.string(),
  auth_time: z.number(),
  origin_jti: z.string(),
  'cognito:groups': z.array(z.string()).default([]),
});
type AccessClaims = z.infer<typeof AccessClaims>;

const signingKeys = perRuntime((runtime) =>
  createRemoteJWKSet(new URL(`${runtime.setting('TOKEN_ISSUER')}/.well-known/jwks.json`)),
);

function sessionExpired(): ApiError {
  return new ApiError('NOT_AUTHENTICATED', 'Your session has expired. Sign in again.');
}

/** Keys that can't be fetched are our trouble, and no reason to sign anybody out. */
function isTheTokensFault(error: unknown): boolean {
  const OURS = [errors.JOSEError.code, errors.JWKSTimeout.code, errors.JWKSInvalid.code];
  return error instanceof errors.JOSEError && !OURS.includes(error.code);
}

async function verify(runtime: Runtime, token: string): Promise<AccessClaims> {
  const options = { issuer: runtime.setting('TOKEN_ISSUER'), algorithms: ['RS256'] };
  const verified = await jwtVerify(token, signingKeys(runtime), options).catch((error: unknown) => {
    throw isTheTokensFault(error) ? sessionExpired() : error;
  });
  const { data: claims } = AccessClaims.safeParse(verified.payload);
  if (claims?.client_id !== runtime.setting('USER_POOL_CLIENT_ID')) throw sessionExpired();
  return claims;
}

/** An access token holds no address, so Cognito is asked. It also turns away a deleted user. */
async function createProfile(runtime: Runtime, id: string, token: string): Promise<StoredProfile> {
  const user = await cognito(runtime)
    .send(new GetUserCommand({ AccessToken: token }))
    .catch(ignoring('NotAuthorizedException', 'UserNotFoundException'));
  if (!user) throw sessionExpired();
  const email = user.UserAttributes?.find(({ Name }) => Name === 'email')?.Value;
  return ensureProfile(runtime, id, email ?? '');
}

/** Tokens count whole seconds, so within the last one only the session that signed out is known. */
function wasSignedOut({ signed_out }: StoredProfile, claims: AccessClaims): boolean {
  if (!signed_out) return false;
  const second = Math.floor(Date.parse(signed_out.at) / 1000);
  return claims.auth_time < second || claims.origin_jti === signed_out.session;
}

/** A token verifies until it expires, so the profile has the last word on who may come in. */
async function identifyByToken(runtime: Runtime, token: string): Promise<Caller> {
  const claims = await verify(runtime, token);
  const profile =
    (await getProfile(runtime, claims.sub)) ?? (await createProfile(runtime, claims.sub, token));
  if (wasSignedOut(profile, claims) || profile.deletion_job) throw sessionExpired();

  const isAdmin = claims['cognito:groups'].includes(ADMIN_GROUP);
  return { profile, isAdmin, isApiKey: false, session: claims.origin_jti, accessToken: token };
}

/** A key outlives signing out, and never has an admin's powers. */
async function identifyByKey(runtime: Runtime, secret: string): Promise<Caller> {
  const key = await admitKey(runtime, secret);
  const profile = key && (await getProfile(runtime, key.user_id));
  if (!key || !profile || profile.deletion_job) {
    throw new ApiError('NOT_AUTHENTICATED', 'This API key is wrong, or has been revoked.');
  }
  return { profile, isAdmin: false, isApiKey: true, session: key.id };
}

export async function identifyCaller(runtime: Runtime, authorization = ''): Promise<Caller> {
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!token) throw new ApiError('NOT_AUTHENTICATED', 'User not authenticated');

  const identify = token.startsWith(API_KEY_PREFIX) ? identifyByKey : identifyByToken;
  const caller = await identify(runtime, token);
  if (caller.profile.disabled) throw new ApiError('FORBIDDEN', 'This account has been disabled.');
  return caller;
}
