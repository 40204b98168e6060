import { pickFolder } from '#lambdas/domain/library/folders.ts';
import { requireUniqueName } from '#lambdas/domain/library/names.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeFolders } from '#lambdas/store/folders.ts';

export const renameFolder: Handler<'renameFolder'> = async (
  { runtime, gate },
  { id, folderId, name },
) => {
  const { workspace } = await gate.openWorkspace(id);
  const folders = await changeFolders(runtime, workspace, (all) => {
    const renamed = { ...pickFolder(all, folderId), name };
    requireUniqueName('folder', renamed, all);
    return all.map((each) => (each.id === folderId ? renamed : each));
  });
  return { ...pickFolder(folders, folderId), ...workspace };
};
