import { z } from 'zod';
import { AwsError } from '../aws/errors.ts';
import { KeyedQueue } from '../disk/keyed-queue.ts';
import { RecordFolder } from '../disk/record-folder.ts';
import { userNotFound } from './errors.ts';

const PendingCode = z.object({ hash: z.string(), expiresAtMs: z.number() });

/** One sign-in on one device. Its id is the `origin_jti` of its tokens. */
const Session = z.object({
  id: z.string(),
  clientId: z.string(),
  refreshTokenHash: z.string(),
  startedAtMs: z.number(),
  expiresAtMs: z.number(),
});
export type Session = z.infer<typeof Session>;

const User = z.object({
  /** Also the user name, as in any pool that signs in by e-mail. */
  sub: z.string(),
  /** In lower case. */
  email: z.string(),
  isEmailVerified: z.boolean(),
  /** Those other than `sub`, `email` and `email_verified`. */
  attributes: z.record(z.string(), z.string()),
  status: z.enum(['UNCONFIRMED', 'CONFIRMED']),
  isEnabled: z.boolean(),
  passwordHash: z.string(),
  groups: z.array(z.string()),
  codes: z.object({ signUp: PendingCode, passwordReset: PendingCode }).partial(),
  totp: z.object({
    isEnabled: z.boolean(),
    secret: z.string().optional(),
    /** Replaces `secret` once the user shows a code made from it. */
    unverifiedSecret: z.string().optional(),
    lastUsedStep: z.number().optional(),
  }),
  sessions: z.array(Session),
  createdAtMs: z.number(),
  modifiedAtMs: z.number(),
});
export type User = z.infer<typeof User>;

export function attributesOf(user: User): Record<string, string> {
  const { sub, email, isEmailVerified, attributes } = user;
  return { ...attributes, sub, email, email_verified: String(isEmailVerified) };
}

export function attributeList(user: User): { Name: string; Value: string }[] {
  return Object.entries(attributesOf(user)).map(([Name, Value]) => ({ Name, Value }));
}

export class Users {
  private readonly records: RecordFolder<User>;
  private readonly subsByEmail: Map<string, string>;
  private readonly writes = new KeyedQueue();

  constructor(folder: string) {
    this.records = new RecordFolder(folder, User);
    this.subsByEmail = new Map(this.records.all().map(({ email, sub }) => [email, sub]));
  }

  all(): User[] {
    return this.records.all();
  }

  copyTo(folder: string): Promise<void> {
    return this.records.copyTo(folder);
  }

  /** By e-mail address, in any case, or by `sub`. */
  find(username: string): User | undefined {
    const name = username.toLowerCase();
    return this.records.get(this.subsByEmail.get(name) ?? name);
  }

  require(username: string): User {
    const user = this.find(username);
    if (!user) throw userNotFound();
    return user;
  }

  requireUnused(email: string): void {
    if (!this.find(email)) return;
    throw new AwsError(
      'UsernameExistsException',
      'An account with the given email already exists.',
    );
  }

  add(user: User): Promise<void> {
    return this.writes.run(user.email, async () => {
      this.requireUnused(user.email);
      await this.records.put(user.sub, user);
      this.subsByEmail.set(user.email, user.sub);
    });
  }

  /** Stores the fields that `change` gives for the user as they are now. It may throw to refuse. */
  update({ sub, email }: User, change: (current: User) => Partial<User>): Promise<User> {
    return this.writes.run(email, async () => {
      const current = this.require(sub);
      const changed = { ...current, ...change(current), modifiedAtMs: Date.now() };
      await this.records.put(sub, changed);
      return changed;
    });
  }

  remove({ sub, email }: User): Promise<void> {
    return this.writes.run(email, async () => {
      this.require(sub);
      await this.records.delete(sub);
      this.subsByEmail.delete(email);
    });
  }
}
