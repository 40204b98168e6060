import { randomBytes } from 'node:crypto';
import { PASSWORD_LINK_HOURS } from '#core/api/endpoints/admission.ts';
import { ApiError } from '#core/api/errors.ts';
import { hashOfKey } from '#lambdas/domain/account/api-keys.ts';
import { HOUR_MS } from '#lambdas/domain/account/audio-hours.ts';
import { requireProfile } from '#lambdas/domain/account/profiles.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { siteAddress } from '#lambdas/runtime/parameters.ts';
import { isPrivate } from '#lambdas/store/app-config.ts';
import { writePasswordLink } from '#lambdas/store/password-links.ts';
import { getProfile } from '#lambdas/store/profiles.ts';

/** The link opens the account to whoever has it, which is no power for a public service's admins. */
export const createPasswordLink: Handler<'createPasswordLink'> = async (call, { userId }) => {
  const { runtime } = call;
  if (!(await isPrivate(runtime))) {
    throw new ApiError('FORBIDDEN', 'Only on a private site can an admin reset a password.');
  }
  requireProfile(await getProfile(runtime, userId));

  const token = randomBytes(24).toString('base64url');
  const expires_at = new Date(Date.now() + PASSWORD_LINK_HOURS * HOUR_MS).toISOString();
  await writePasswordLink(runtime, userId, { hash: hashOfKey(token), valid_until: expires_at });
  runtime.log.info('An admin made a password link', { admin: call.userId, userId });
  return { url: `${await siteAddress(runtime)}/new-password/${userId}/${token}`, expires_at };
};
