import { setTimeout as sleep } from 'node:timers/promises';
import { AdminUserGlobalSignOutCommand } from '@aws-sdk/client-cognito-identity-provider';
import { cognito } from '../../runtime/cognito.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { silenceSockets } from '../../services/user-pool.ts';
import { changeProfile } from '../../store/profiles.ts';

/**
 * For after a new password, at which Cognito ends no session. Tokens count whole seconds, so this
 * refuses all of the present one's, and returns only when a new sign-in would be in the next.
 */
export async function endEverySession(
  runtime: Runtime,
  userId: string,
  { poolId }: { poolId: string },
): Promise<void> {
  const at = new Date((Math.floor(Date.now() / 1000) + 1) * 1000);
  const signed_out = { at: at.toISOString(), session: '' };
  await changeProfile(runtime, userId, (profile) => ({ ...profile, signed_out }));
  await cognito(runtime).send(
    new AdminUserGlobalSignOutCommand({ UserPoolId: poolId, Username: userId }),
  );
  await silenceSockets(runtime, userId);
  while (Date.now() < at.getTime()) await sleep(at.getTime() - Date.now());
}
