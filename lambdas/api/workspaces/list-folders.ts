import { compareNames } from '#core/records/name-order.ts';
import { findWorkspaceRef } from '#lambdas/domain/library/workspaces.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getFolders } from '#lambdas/store/folders.ts';

export const listFolders: Handler<'listFolders'> = async ({ runtime, userId }, { id }) => {
  const workspace = await findWorkspaceRef(runtime, userId, id);
  const folders = (await getFolders(runtime, workspace))
    .map((folder) => ({ ...folder, ...workspace }))
    .sort((a, b) => compareNames(a.name, b.name));
  return { folders };
};
