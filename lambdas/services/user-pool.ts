// A user's account in Cognito, and their open pages.
import {
  AdminDeleteUserCommand,
  AdminDisableUserCommand,
  AdminEnableUserCommand,
  AdminSetUserMFAPreferenceCommand,
  AdminSetUserPasswordCommand,
} from '@aws-sdk/client-cognito-identity-provider';
import { cognito } from '../runtime/cognito.ts';
import { ignoring } from '../runtime/errors.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { connectionsOf, removeConnection } from '../store/sockets.ts';

/** In a pool that signs in by e-mail, the user name is the id. */
function accountOf(runtime: Runtime, userId: string): { UserPoolId: string; Username: string } {
  return { UserPoolId: runtime.setting('USER_POOL_ID'), Username: userId };
}

export async function allowSignIn(
  runtime: Runtime,
  userId: string,
  isAllowed: boolean,
): Promise<void> {
  const account = accountOf(runtime, userId);
  if (isAllowed) await cognito(runtime).send(new AdminEnableUserCommand(account));
  else await cognito(runtime).send(new AdminDisableUserCommand(account));
}

export async function turnOffTwoFactor(runtime: Runtime, userId: string): Promise<void> {
  const SoftwareTokenMfaSettings = { Enabled: false, PreferredMfa: false };
  const preference = { ...accountOf(runtime, userId), SoftwareTokenMfaSettings };
  await cognito(runtime).send(new AdminSetUserMFAPreferenceCommand(preference));
}

export async function setPassword(
  runtime: Runtime,
  userId: string,
  Password: string,
): Promise<void> {
  const change = { ...accountOf(runtime, userId), Password, Permanent: true };
  await cognito(runtime).send(new AdminSetUserPasswordCommand(change));
}

export async function removeSignIn(runtime: Runtime, userId: string): Promise<void> {
  const command = new AdminDeleteUserCommand(accountOf(runtime, userId));
  await cognito(runtime).send(command).catch(ignoring('UserNotFoundException'));
}

/** A socket that is still open hears nothing more. */
export async function silenceSockets(runtime: Runtime, userId: string): Promise<void> {
  const connections = await connectionsOf(runtime, userId);
  await Promise.all(connections.map(({ id }) => removeConnection(runtime, id)));
}
