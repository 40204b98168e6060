import { ApiError } from '#core/api/errors.ts';
import type { Workspace } from '#core/records/workspace.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Roster } from '../../store/members.ts';
import { getWorkspaces, type StoredWorkspace, type WorkspaceRef } from '../../store/workspaces.ts';

/** One that is being deleted is already gone, as far as anyone can see. */
export function isOpen({ deletion_job }: StoredWorkspace): boolean {
  return deletion_job === null;
}

/** The workspace with this id or, given none, the oldest. */
export function pickWorkspace(
  workspaces: StoredWorkspace[],
  id: string | null | undefined,
): StoredWorkspace {
  const workspace = workspaces.filter(isOpen).find((candidate) => !id || candidate.id === id);
  if (!workspace) throw new ApiError('NOT_FOUND', 'Workspace not found');
  return workspace;
}

export async function findWorkspace(
  runtime: Runtime,
  userId: string,
  id: string | null | undefined,
): Promise<StoredWorkspace> {
  return pickWorkspace(await getWorkspaces(runtime, userId), id);
}

/** Whether it is still stored, even if it is being deleted. */
export async function hasWorkspace(
  runtime: Runtime,
  { user_id, workspace_id }: WorkspaceRef,
): Promise<boolean> {
  return (await getWorkspaces(runtime, user_id)).some(({ id }) => id === workspace_id);
}

/** One of a user's own, with the people that it has. */
export function presentWorkspace(
  userId: string,
  workspace: StoredWorkspace,
  roster?: Roster,
): Workspace {
  const is_shared = roster !== undefined && roster.members.length + roster.invitations.length > 0;
  return { ...workspace, user_id: userId, role: 'owner', is_shared };
}
