import { compareNames } from '#core/records/name-order.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getFolders } from '#lambdas/store/folders.ts';

export const listFolders: Handler<'listFolders'> = async ({ runtime, gate }, { id }) => {
  const { workspace } = await gate.openWorkspace(id);
  const folders = (await getFolders(runtime, workspace))
    .map((folder) => ({ ...folder, ...workspace }))
    .sort((a, b) => compareNames(a.name, b.name));
  return { folders };
};
