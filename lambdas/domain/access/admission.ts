import type { MemberRole } from '#core/records/roles.ts';
import type { Workspace } from '#core/records/workspace.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getRoster, membershipsOf } from '../../store/members.ts';
import { getProfile, type StoredProfile } from '../../store/profiles.ts';
import { getWorkspaces, type StoredWorkspace, type WorkspaceRef } from '../../store/workspaces.ts';
import { isOpen } from '../library/workspaces.ts';

export interface Host {
  owner: StoredProfile;
  details: StoredWorkspace;
}

/** A workspace as others find it: gone, once it or its owner is being deleted, or the owner is disabled. */
export async function hostOf(
  runtime: Runtime,
  { user_id, workspace_id }: WorkspaceRef,
): Promise<Host | undefined> {
  const owner = await getProfile(runtime, user_id);
  if (!owner || owner.disabled || owner.deletion_job) return undefined;
  const details = (await getWorkspaces(runtime, user_id))
    .filter(isOpen)
    .find(({ id }) => id === workspace_id);
  return details && { owner, details };
}

export interface Admission extends Host {
  role: MemberRole;
}

/** What somebody is in another's workspace, if anything. It is read afresh for every request. */
export async function admissionTo(
  runtime: Runtime,
  workspace: WorkspaceRef,
  userId: string,
): Promise<Admission | undefined> {
  const member = (await getRoster(runtime, workspace)).members.find(({ id }) => id === userId);
  const host = member && (await hostOf(runtime, workspace));
  return member && host && { ...host, role: member.role };
}

export function presentJoined({ owner, details, role }: Admission): Workspace {
  return { ...details, user_id: owner.id, role, is_shared: true };
}

/** The workspaces of others that somebody is a member of. */
export async function joinedBy(runtime: Runtime, userId: string): Promise<Workspace[]> {
  const pointers = await membershipsOf(runtime, userId);
  const admissions = await Promise.all(pointers.map((each) => admissionTo(runtime, each, userId)));
  return admissions.filter((admission) => admission !== undefined).map(presentJoined);
}
