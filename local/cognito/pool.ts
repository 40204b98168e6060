import type { Challenges } from './challenges.ts';
import type { Codes } from './codes.ts';
import { userNotFound } from './errors.ts';
import type { Sessions } from './sessions.ts';
import { requireClient, type Client, type PoolSettings } from './settings.ts';
import type { Throttle } from './throttle.ts';
import type { Caller, Triggers } from './triggers.ts';
import type { User, Users } from './users.ts';

/** Everything that the operations work with. */
export interface Pool {
  settings: PoolSettings;
  clients: Client[];
  groups: string[];
  users: Users;
  sessions: Sessions;
  challenges: Challenges;
  codes: Codes;
  triggers: Triggers;
  /** Called as a user is deleted, for the copies of their mails that this machine keeps. */
  forgetAddress?: (address: string) => Promise<void>;
  passwordCost: number;
  passwordGuesses: Throttle;
  totpGuesses: Throttle;
}

export function callerOf(
  { clients }: Pool,
  input: { ClientId: string; ClientMetadata?: Record<string, string> },
): Caller {
  return { client: requireClient(clients, input.ClientId), clientMetadata: input.ClientMetadata };
}

/** Finds a user for a stranger, who hears that there is none only if the client allows it. */
export function lookUp({ users }: Pool, client: Client, username: string): User | undefined {
  const user = users.find(username);
  if (!user && !client.hidesUsers) throw userNotFound();
  return user;
}
