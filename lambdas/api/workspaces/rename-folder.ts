import { pickFolder } from '#lambdas/domain/library/folders.ts';
import { requireUniqueName } from '#lambdas/domain/library/names.ts';
import { findWorkspaceRef } from '#lambdas/domain/library/workspaces.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeFolders } from '#lambdas/store/folders.ts';

export const renameFolder: Handler<'renameFolder'> = async (
  { runtime, userId },
  { id, folderId, name },
) => {
  const workspace = await findWorkspaceRef(runtime, userId, id);
  const folders = await changeFolders(runtime, workspace, (all) => {
    const renamed = { ...pickFolder(all, folderId), name };
    requireUniqueName('folder', renamed, all);
    return all.map((each) => (each.id === folderId ? renamed : each));
  });
  return { ...pickFolder(folders, folderId), ...workspace };
};
