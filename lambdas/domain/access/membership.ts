// Joining a workspace, and leaving it.
import { ApiError } from '#core/api/errors.ts';
import type { Invitation } from '#core/records/members.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { push } from '../../services/push.ts';
import {
  changeRoster,
  getRoster,
  membershipsOf,
  readInvitationPointer,
  removeMembership,
  removeRoster,
} from '../../store/members.ts';
import { zipPrefix } from '../../store/object-keys.ts';
import { removeObjectsUnder } from '../../store/objects.ts';
import { getWorkspaces, type WorkspaceRef } from '../../store/workspaces.ts';
import { type Host, hostOf } from './admission.ts';
import { tellWorkspace } from './audience.ts';

/** One answer for every reason. */
export function deadInvitation(): ApiError {
  return new ApiError('NOT_FOUND', 'This invitation has been used, taken back or has expired.');
}

export async function openInvitation(
  runtime: Runtime,
  token: string,
): Promise<Host & { workspace: WorkspaceRef; invitation: Invitation }> {
  const workspace = await readInvitationPointer(runtime, token);
  if (!workspace) throw deadInvitation();
  const invitation = (await getRoster(runtime, workspace)).invitations.find(
    (each) => each.token === token,
  );
  const host = invitation && (await hostOf(runtime, workspace));
  if (!invitation || !host) throw deadInvitation();
  return { ...host, workspace, invitation };
}

export function tellOfChange(runtime: Runtime, workspace: WorkspaceRef): Promise<void> {
  return tellWorkspace(runtime, workspace, {
    type: 'workspace-changed',
    id: workspace.workspace_id,
  });
}

/** Access ends with the first write. The rest tidies up, and can be repeated. */
export async function dismiss(
  runtime: Runtime,
  workspace: WorkspaceRef,
  memberId: string,
): Promise<void> {
  await changeRoster(runtime, workspace, (roster) => {
    const members = roster.members.filter(({ id }) => id !== memberId);
    return members.length < roster.members.length ? { ...roster, members } : undefined;
  });
  const pointers = await membershipsOf(runtime, memberId);
  if (!pointers.some(({ workspace_id }) => workspace_id === workspace.workspace_id)) return;

  // Any ZIP that they have had written may hold its transcripts.
  await removeObjectsUnder(runtime, zipPrefix(memberId));
  await removeMembership(runtime, memberId, workspace);
  await push(runtime, memberId, { type: 'workspace-changed', id: workspace.workspace_id });
}

export async function disband(runtime: Runtime, workspace: WorkspaceRef): Promise<void> {
  for (const { id } of (await getRoster(runtime, workspace)).members)
    await dismiss(runtime, workspace, id);
  await removeRoster(runtime, workspace);
}

/** For an account that is being deleted. */
export async function endEveryMembership(runtime: Runtime, user_id: string): Promise<void> {
  for (const workspace of await membershipsOf(runtime, user_id))
    await dismiss(runtime, workspace, user_id);
  for (const { id } of await getWorkspaces(runtime, user_id))
    await disband(runtime, { user_id, workspace_id: id });
}
