import { type ApiClient, createApiClient } from '#core/api/client.ts';
import { contract } from '#core/api/contract.ts';
import { takesIdempotencyKey } from '#core/api/endpoint.ts';
import { ApiError, type ErrorCode } from '#core/api/errors.ts';
import { getAccessToken } from '#web/shared/auth/session.ts';
import { rethrowNamed } from '#web/shared/lib/errors.ts';
import { checkSiteState } from '#web/shared/site/site-state.ts';
import { withRequestKey } from './request-keys.ts';

const withCurrentToken = createApiClient({ getToken: () => getAccessToken() });
const withFreshToken = createApiClient({ getToken: () => getAccessToken({ forceRefresh: true }) });

export function isRefusal(error: unknown, code: ErrorCode): boolean {
  return error instanceof ApiError && error.code === code;
}

/** A refused token is refreshed, and the call made once more. */
const send: ApiClient = (name, request, options) =>
  withCurrentToken(name, request, options)
    .catch((error: unknown) => {
      if (isRefusal(error, 'MAINTENANCE')) void checkSiteState();
      if (!isRefusal(error, 'NOT_AUTHENTICATED')) throw error;
      return withFreshToken(name, request, options);
    })
    .catch(rethrowNamed);

/** Calls the API as the signed-in user. What creates something is done once, however often it is sent. */
export const api: ApiClient = (name, request, options) =>
  takesIdempotencyKey(contract[name]) && options?.idempotencyKey === undefined
    ? withRequestKey(JSON.stringify([name, request]), (idempotencyKey) =>
        send(name, request, { ...options, idempotencyKey }),
      )
    : send(name, request, options);
