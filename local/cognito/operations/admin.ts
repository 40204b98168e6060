import { z } from 'zod';
import { AwsError } from '../../aws/errors.ts';
import { operation, type Operation } from '../../aws/json-service.ts';
import { invalidParameter } from '../errors.ts';
import { checkPolicy, hashPassword } from '../passwords.ts';
import type { Pool } from '../pool.ts';
import { attributeList, attributesOf, type User } from '../users.ts';
import { describeAccount, MfaPreference, setMfaPreference } from './account.ts';
import { NewPassword, Username } from './fields.ts';

const MAX_PAGE_SIZE = 60;

const InPool = z.object({ UserPoolId: z.string() });
const OfUser = InPool.extend({ Username });
const SetPassword = OfUser.extend({ Password: NewPassword, Permanent: z.literal(true) });
const Membership = OfUser.extend({ GroupName: z.string() });
const Paged = InPool.extend({ Limit: z.int().min(0).max(MAX_PAGE_SIZE).optional() });
const ListUsers = Paged.extend({
  Filter: z.string().max(256).default(''),
  PaginationToken: z.string().optional(),
});
const ListMembers = Paged.extend({ GroupName: z.string(), NextToken: z.string().optional() });

/** What functions do with AWS credentials. */
export function adminOperations(pool: Pool): Record<string, Operation> {
  const { users, sessions } = pool;

  function userOf(input: z.infer<typeof OfUser>): User {
    requirePool(pool, input);
    return users.require(input.Username);
  }

  async function setMembership(
    input: z.infer<typeof Membership>,
    isMember: boolean,
  ): Promise<void> {
    const group = requireGroup(pool, input.GroupName);
    await users.update(userOf(input), ({ groups }) => {
      const others = groups.filter((name) => name !== group);
      return { groups: isMember ? [...others, group] : others };
    });
  }

  return {
    AdminGetUser: operation(OfUser, (input) => {
      const user = userOf(input);
      return { ...describeAccount(user), ...describeStatus(user) };
    }),
    AdminEnableUser: operation(OfUser, async (input) => {
      await users.update(userOf(input), () => ({ isEnabled: true }));
    }),
    AdminDisableUser: operation(OfUser, async (input) => {
      await users.update(userOf(input), () => ({ isEnabled: false, sessions: [] }));
    }),
    AdminDeleteUser: operation(OfUser, async (input) => {
      const user = userOf(input);
      await pool.forgetAddress?.(user.email);
      await users.remove(user);
    }),
    AdminUserGlobalSignOut: operation(OfUser, (input) => sessions.revokeAll(userOf(input))),
    AdminSetUserMFAPreference: operation(OfUser.extend(MfaPreference.shape), (input) =>
      setMfaPreference(pool, userOf(input), input),
    ),
    AdminSetUserPassword: operation(SetPassword, async (input) => {
      const user = userOf(input);
      checkPolicy(pool.settings.Policies.PasswordPolicy, input.Password);
      const passwordHash = await hashPassword(input.Password, pool.passwordCost);
      await users.update(user, () => ({ passwordHash, status: 'CONFIRMED' }));
    }),

    AdminAddUserToGroup: operation(Membership, (input) => setMembership(input, true)),
    AdminRemoveUserFromGroup: operation(Membership, (input) => setMembership(input, false)),
    AdminListGroupsForUser: operation(OfUser, (input) => ({
      Groups: userOf(input).groups.map((GroupName) => ({
        GroupName,
        UserPoolId: input.UserPoolId,
      })),
    })),

    ListUsers: operation(ListUsers, (input) => {
      requirePool(pool, input);
      const found = users.all().filter(parseFilter(input.Filter));
      const { Users, next } = pageOf(found, input.Limit, input.PaginationToken);
      return { Users, PaginationToken: next };
    }),
    ListUsersInGroup: operation(ListMembers, (input) => {
      requirePool(pool, input);
      const group = requireGroup(pool, input.GroupName);
      const members = users.all().filter(({ groups }) => groups.includes(group));
      const { Users, next } = pageOf(members, input.Limit, input.NextToken);
      return { Users, NextToken: next };
    }),
  };
}

function requirePool({ settings }: Pool, { UserPoolId }: z.infer<typeof InPool>): void {
  if (UserPoolId === settings.id) return;
  throw new AwsError('ResourceNotFoundException', `User pool ${UserPoolId} does not exist.`);
}

function requireGroup({ groups }: Pool, name: string): string {
  if (!groups.includes(name)) throw new AwsError('ResourceNotFoundException', 'Group not found.');
  return name;
}

function describeStatus(user: User): object {
  return {
    Enabled: user.isEnabled,
    UserStatus: user.status,
    UserCreateDate: user.createdAtMs / 1000,
    UserLastModifiedDate: user.modifiedAtMs / 1000,
  };
}

/** A page's token is its last `sub`, so that users who come and go don't shift the next page. */
function pageOf(users: User[], limit?: number, after = ''): { Users: object[]; next?: string } {
  const rest = users.filter(({ sub }) => sub > after).sort((a, b) => (a.sub < b.sub ? -1 : 1));
  const page = rest.slice(0, limit || MAX_PAGE_SIZE);
  return {
    Users: page.map((user) => ({
      Username: user.sub,
      Attributes: attributeList(user),
      ...describeStatus(user),
    })),
    next: rest.length > page.length ? page.at(-1)?.sub : undefined,
  };
}

/** Reads `NAME = "VALUE"`, or `NAME ^= "PREFIX"`. A backslash escapes a quote in the value. */
function parseFilter(filter: string): (user: User) => boolean {
  if (filter.trim() === '') return () => true;
  const [, name, operator, quoted = ''] =
    /^\s*"?([\w:]+)"?\s*(\^?=)\s*"((?:[^"\\]|\\.)*)"\s*$/.exec(filter) ?? [];
  if (!name) throw invalidParameter('Error while parsing filter.');
  const wanted = quoted.replace(/\\(.)/g, '$1').toLowerCase();

  return (user) => {
    const fields = new Map(Object.entries(attributesOf(user)))
      .set('username', user.sub)
      .set('status', user.isEnabled ? 'Enabled' : 'Disabled')
      .set('cognito:user_status', user.status);
    const value = fields.get(name)?.toLowerCase();
    return operator === '=' ? value === wanted : (value?.startsWith(wanted) ?? false);
  };
}
