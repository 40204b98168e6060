import { createApiClient } from '#core/api/client.ts';
import { ApiError } from '#core/api/errors.ts';
import { keepChecking } from '#web/shared/lib/keep-checking.ts';
import { forgetTokens, getAccessToken, session } from './session.ts';

const PATIENCE_MS = 5000;

function inTime<Result>(work: Promise<Result>): Promise<Result | undefined> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([work.catch(() => undefined), timeout]);
}

/** Says whether the server has heard. One that refuses the token has ended its session already. */
async function tellServer(token: string | undefined): Promise<boolean> {
  if (token === undefined) return false;
  const api = createApiClient({ getToken: () => Promise.resolve(token) });
  const heard = api('signOut', {}).then(
    () => true,
    (error: unknown) => error instanceof ApiError && [401, 403, 404].includes(error.status),
  );
  return (await inTime(heard)) ?? false;
}

/** Signs this browser out, and tells no server. */
export function forgetSession(): void {
  session.set({ status: 'signing-out' });
  forgetTokens();
  // A full load leaves nothing of this user in memory.
  window.location.assign('/');
}

/** Signs out everywhere. This browser is signed out whatever the servers answer. */
export async function signOut(): Promise<void> {
  session.set({ status: 'signing-out' });
  const token = await inTime(getAccessToken());
  // Ours comes first: it needs the token that Cognito is about to revoke.
  if (await tellServer(token)) {
    const amplify = await import('./amplify.ts');
    await inTime(amplify.signOut({ global: true }));
    forgetSession();
    return;
  }

  // Only this page's memory has the token now, and only for saying so later.
  forgetTokens();
  const tryAgain = async (): Promise<void> => {
    if (await tellServer(token)) forgetSession();
  };
  keepChecking(() => void tryAgain());
  session.set({ status: 'signing-out', tryAgain });
}
