import { joinedBy } from '#lambdas/domain/access/admission.ts';
import { isOpen, presentWorkspace } from '#lambdas/domain/library/workspaces.ts';
import { rehome } from '#lambdas/domain/transcription/place.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getRosters } from '#lambdas/store/members.ts';
import { recordsOfUser } from '#lambdas/store/transcriptions.ts';
import { getWorkspaces, hasWorkspaces } from '#lambdas/store/workspaces.ts';

/** The first load creates `personal`, which adopts any file that has no workspace. */
export const listWorkspaces: Handler<'listWorkspaces'> = async ({ runtime, userId }) => {
  if (!(await hasWorkspaces(runtime, userId))) {
    for await (const record of recordsOfUser(runtime, userId)) await rehome(runtime, record);
  }
  const own = (await getWorkspaces(runtime, userId)).filter(isOpen);
  const [rosters, joined] = await Promise.all([
    getRosters(
      runtime,
      userId,
      own.map(({ id }) => id),
    ),
    joinedBy(runtime, userId),
  ]);
  return {
    workspaces: [
      ...own.map((each, index) => presentWorkspace(userId, each, rosters[index])),
      ...joined,
    ],
  };
};
