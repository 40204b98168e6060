// A workspace's list decides who is let in. Pointers only lead to it, so a stray one opens nothing.
import { z } from 'zod';
import { EXPIRY_ATTRIBUTE } from '#core/deployment/storage.ts';
import { Count, Id, Timestamp } from '#core/records/common.ts';
import { Invitation } from '#core/records/members.ts';
import { MemberRole } from '#core/records/roles.ts';
import type { Runtime } from '../runtime/runtime.ts';
import {
  collect,
  deleteItem,
  getItem,
  getItems,
  parseItem,
  type Place,
  putItem,
  queryItems,
} from './table.ts';
import { type Change, changeItem } from './versioned.ts';
import type { WorkspaceRef } from './workspaces.ts';

const StoredMember = z.object({
  id: Id,
  email: z.string(),
  role: MemberRole,
  joined_at: Timestamp,
});
export type StoredMember = z.infer<typeof StoredMember>;

const Roster = z.object({
  members: z.array(StoredMember),
  invitations: z.array(Invitation),
  version: Count,
});
export type Roster = z.infer<typeof Roster>;

const NOBODY: Roster = { members: [], invitations: [], version: 0 };
const Pointer = z.object({ user_id: Id, workspace_id: Id });
const MEMBERSHIP = 'membership#';

const rosterKey = (workspaceId: string): string => `workspace#${workspaceId}#members`;

function rosterPlace({ user_id, workspace_id }: WorkspaceRef): Place {
  return { table: 'USERS_TABLE', pk: user_id, sk: rosterKey(workspace_id) };
}

function withoutExpired(roster: Roster = NOBODY): Roster {
  const invitations = roster.invitations.filter(
    ({ expires_at }) => Date.parse(expires_at) > Date.now(),
  );
  return { ...roster, invitations };
}

export async function getRoster(runtime: Runtime, workspace: WorkspaceRef): Promise<Roster> {
  return withoutExpired(await getItem(runtime, rosterPlace(workspace), Roster));
}

/** Of up to a hundred workspaces of one owner, in their order. */
export async function getRosters(
  runtime: Runtime,
  ownerId: string,
  workspaceIds: string[],
): Promise<Roster[]> {
  const rosters = await getItems(
    runtime,
    { table: 'USERS_TABLE', pk: ownerId },
    workspaceIds.map(rosterKey),
    Roster,
  );
  return rosters.map((roster) => withoutExpired(roster));
}

export function changeRoster(
  runtime: Runtime,
  workspace: WorkspaceRef,
  change: Change<Roster>,
): Promise<Roster> {
  const item = { place: rosterPlace(workspace), schema: Roster, initial: NOBODY };
  return changeItem<Roster>(runtime, item, (roster) => change(withoutExpired(roster)));
}

export async function removeRoster(runtime: Runtime, workspace: WorkspaceRef): Promise<void> {
  await deleteItem(runtime, rosterPlace(workspace));
}

function membershipPlace(memberId: string, { workspace_id }: WorkspaceRef): Place {
  return { table: 'USERS_TABLE', pk: memberId, sk: MEMBERSHIP + workspace_id };
}

/** The workspaces that somebody may be a member of, oldest first. */
export async function membershipsOf(runtime: Runtime, memberId: string): Promise<WorkspaceRef[]> {
  const items = queryItems(runtime, {
    table: 'USERS_TABLE',
    pk: memberId,
    sk: { startsWith: MEMBERSHIP },
  });
  return (await collect(items)).map((item) => parseItem(Pointer, item));
}

export async function writeMembership(
  runtime: Runtime,
  memberId: string,
  workspace: WorkspaceRef,
): Promise<void> {
  await putItem(runtime, membershipPlace(memberId, workspace), Pointer.parse(workspace));
}

export async function removeMembership(
  runtime: Runtime,
  memberId: string,
  workspace: WorkspaceRef,
): Promise<void> {
  await deleteItem(runtime, membershipPlace(memberId, workspace));
}

function invitationPlace(token: string): Place {
  return { table: 'USERS_TABLE', pk: `invitation#${token}`, sk: 'invitation' };
}

/** It is left to expire. */
export async function writeInvitationPointer(
  runtime: Runtime,
  { token, expires_at }: Invitation,
  workspace: WorkspaceRef,
): Promise<void> {
  const expiry = { [EXPIRY_ATTRIBUTE]: Math.ceil(Date.parse(expires_at) / 1000) };
  await putItem(runtime, invitationPlace(token), { ...Pointer.parse(workspace), ...expiry });
}

export function readInvitationPointer(
  runtime: Runtime,
  token: string,
): Promise<WorkspaceRef | undefined> {
  return getItem(runtime, invitationPlace(token), Pointer);
}
