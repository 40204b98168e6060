import { z } from 'zod';
import { Id, Timestamp } from './common.ts';
import { MemberRole, Role } from './roles.ts';

/** Of other people's workspaces. A file that isn't one's own is looked for among their owners. */
export const MAX_MEMBERSHIPS = 30;
export const INVITATION_DAYS = 7;

/** Who did something, by the name that they had then. */
export const Person = z.object({
  id: Id.nullable().describe('Null for a guest, who came by a share link and gave a name.'),
  name: z.string(),
});
export type Person = z.infer<typeof Person>;

export const GuestName = z
  .string('Give your name')
  .trim()
  .min(1, 'Give your name')
  .max(60, 'A name has at most 60 characters');

/** Anyone can type any name, so a guest's is never shown as a member's would be. */
export function nameOf({ id, name }: Person): string {
  return id === null ? `${name} (guest)` : name;
}

export const Member = z.object({ id: Id, name: z.string(), email: z.string(), role: Role });
export type Member = z.infer<typeof Member>;

export const EmailAddress = z
  .string('Give an e-mail address')
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email('This is not an e-mail address'));

export const Invitation = z.object({
  token: Id,
  email: z.string(),
  role: MemberRole,
  expires_at: Timestamp,
});
export type Invitation = z.infer<typeof Invitation>;

/** Where the invited person makes an account. The sign-up form reads both values. */
export function signUpPathFor({ token, email }: Pick<Invitation, 'token' | 'email'>): string {
  return `/signup?${new URLSearchParams({ invitation: token, email }).toString()}`;
}
