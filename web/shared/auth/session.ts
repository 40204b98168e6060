import type { AuthTokens } from 'aws-amplify/auth';
import { deviceStorage } from '#web/shared/lib/browser-storage.ts';
import { createStore } from '#web/shared/lib/store.ts';

export interface User {
  id: string;
  email: string;
}

export type Session =
  | { status: 'loading' | 'signed-out' }
  /** `tryAgain` is set once the server has turned out to be out of reach. */
  | { status: 'signing-out'; tryAgain?: () => Promise<void> }
  | { status: 'signed-in'; user: User }
  /** There are tokens, but Cognito could not be asked whether they still hold. */
  | { status: 'unreachable'; error: unknown };

export function isTokenKey(key: string): boolean {
  return key.startsWith('CognitoIdentityServiceProvider.');
}

export function forgetTokens(): void {
  for (const key of deviceStorage.keys().filter(isTokenKey)) deviceStorage.remove(key);
}

/** Prerendered pages are written for this very value, so a visitor's need not be rendered again. */
export const A_VISITOR: Session = { status: 'signed-out' };

// Without stored tokens the answer is known, and a visitor never has to download Amplify.
export const session = createStore<Session>(
  deviceStorage.keys().some(isTokenKey) ? { status: 'loading' } : A_VISITOR,
);

function sessionOf(tokens: AuthTokens | undefined): Session {
  const id = tokens?.accessToken.payload.sub;
  if (id === undefined) return { status: 'signed-out' };
  const email = tokens?.idToken?.payload.email;
  return { status: 'signed-in', user: { id, email: typeof email === 'string' ? email : '' } };
}

let replacing: Promise<unknown> = Promise.resolve();

/** Holds every API call back while the tokens are exchanged for new ones, so that none is refused. */
export function whileReplacingTokens<Result>(replace: () => Promise<Result>): Promise<Result> {
  const replaced = replace();
  replacing = replaced.catch(() => undefined);
  return replaced;
}

/** The token for API calls. Reading it also keeps `session` true to what Amplify holds. */
export async function getAccessToken({ forceRefresh = false } = {}): Promise<string | undefined> {
  await replacing;
  const { readTokens } = await import('./amplify.ts');
  const tokens = await readTokens(forceRefresh);

  const next = sessionOf(tokens);
  const hasChanged = JSON.stringify(next) !== JSON.stringify(session.get());
  if (hasChanged && session.get().status !== 'signing-out') session.set(next);
  return tokens?.accessToken.toString();
}

/** Finds out who is signed in. */
export async function syncSession(): Promise<void> {
  try {
    await getAccessToken();
  } catch (error) {
    if (session.get().status === 'loading') session.set({ status: 'unreachable', error });
  }
}
