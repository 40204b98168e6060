import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import pLimit from 'p-limit';
import { AwsError } from '../aws/errors.ts';
import type { PasswordPolicy } from './settings.ts';

/** As scrypt's parameters, this is one of the settings in OWASP's password storage advice. */
export const DEFAULT_PASSWORD_COST = 15;
const KEY_BYTES = 32;

/**
 * Hashing shares Node's four threads with the disk, which must not wait behind it. New passwords
 * have a line of their own, so that a flood of sign-ups keeps nobody from signing in.
 */
const LINES = {
  check: { run: pLimit(2), mostWaiting: 256 },
  create: { run: pLimit(1), mostWaiting: 32 },
};
type Purpose = keyof typeof LINES;

const CHARACTER_RULES = [
  ['RequireLowercase', /[a-z]/, 'lowercase'],
  ['RequireUppercase', /[A-Z]/, 'uppercase'],
  ['RequireNumbers', /\d/, 'numeric'],
  // Any ASCII punctuation, or a space.
  ['RequireSymbols', /[ -/:-@[-`{-~]/, 'symbol'],
] as const;

export function checkPolicy(policy: PasswordPolicy, password: string): void {
  const refuse = (reason: string): AwsError =>
    new AwsError('InvalidPasswordException', `Password did not conform with policy: ${reason}`);

  if (password.length < policy.MinimumLength) throw refuse('Password not long enough');
  for (const [rule, pattern, kind] of CHARACTER_RULES) {
    if (policy[rule] && !pattern.test(password))
      throw refuse(`Password must have ${kind} characters`);
  }
}

/** Gives `scrypt$N$r$p$SALT$KEY`, which still works when the cost has been changed. */
export async function hashPassword(
  password: string,
  cost: number,
  purpose: Purpose = 'create',
): Promise<string> {
  const salt = randomBytes(16).toString('base64');
  const work = { N: 2 ** cost, r: 8, p: 3 };
  const key = await deriveKey(password, salt, work, purpose);
  return ['scrypt', work.N, work.r, work.p, salt, key.toString('base64')].join('$');
}

/** With no hash it does the same work, so that timing doesn't tell who has an account. */
export async function isPassword(
  password: string,
  hash: string | undefined,
  cost: number,
): Promise<boolean> {
  if (hash === undefined) return hashPassword(password, cost, 'check').then(() => false);
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const work = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await deriveKey(password, salt, work, 'check');
  return timingSafeEqual(derived, Buffer.from(key, 'base64'));
}

/** For secrets that we made at random, which need no slow hash. */
export function fingerprint(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

function deriveKey(
  password: string,
  salt: string,
  work: Record<'N' | 'r' | 'p', number>,
  purpose: Purpose,
): Promise<Buffer> {
  const { run, mostWaiting } = LINES[purpose];
  if (run.pendingCount >= mostWaiting) {
    throw new AwsError('TooManyRequestsException', 'Too many requests. Try again in a minute.');
  }
  const options = { ...work, maxmem: 256 * work.N * work.r };
  return run(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        // Keyboards differ in whether "é" is one character or two.
        scrypt(password.normalize('NFC'), salt, KEY_BYTES, options, (error, key) => {
          if (error) reject(error);
          else resolve(key);
        });
      }),
  );
}
