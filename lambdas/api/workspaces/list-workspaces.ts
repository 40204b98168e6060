import { isOpen, presentWorkspace } from '#lambdas/domain/library/workspaces.ts';
import { rehome } from '#lambdas/domain/transcription/place.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { recordsOfUser } from '#lambdas/store/transcriptions.ts';
import { getWorkspaces, hasWorkspaces } from '#lambdas/store/workspaces.ts';

/** The first load creates `personal`, which adopts any file that has no workspace. */
export const listWorkspaces: Handler<'listWorkspaces'> = async ({ runtime, userId }) => {
  if (!(await hasWorkspaces(runtime, userId))) {
    for await (const record of recordsOfUser(runtime, userId)) await rehome(runtime, record);
  }
  const workspaces = (await getWorkspaces(runtime, userId)).filter(isOpen);
  return { workspaces: workspaces.map((workspace) => presentWorkspace(userId, workspace)) };
};
