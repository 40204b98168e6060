import { z } from 'zod';

/** What an owner can make somebody else in a workspace. */
export const MemberRole = z.enum(['viewer', 'commenter', 'editor']);
export type MemberRole = z.infer<typeof MemberRole>;

/** Each may do all that those before it may. */
export const Role = z.enum([...MemberRole.options, 'owner']);
export type Role = z.infer<typeof Role>;

export function isAtLeast(role: Role, needed: Role): boolean {
  return Role.options.indexOf(role) >= Role.options.indexOf(needed);
}

export function canEdit(role: Role | undefined): boolean {
  return role !== undefined && isAtLeast(role, 'editor');
}
