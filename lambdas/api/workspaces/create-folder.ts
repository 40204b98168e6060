import { ulid } from 'ulid';
import { ApiError } from '#core/api/errors.ts';
import { MAX_FOLDERS } from '#core/records/folder.ts';
import { requireUniqueName } from '#lambdas/domain/library/names.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeFolders } from '#lambdas/store/folders.ts';

export const createFolder: Handler<'createFolder'> = async ({ runtime, gate }, { id, name }) => {
  const { workspace } = await gate.openWorkspace(id);
  const folder = { id: ulid(), name, created_at: new Date().toISOString() };
  await changeFolders(runtime, workspace, (all) => {
    const others = all.filter((other) => other.id !== folder.id);
    requireUniqueName('folder', folder, others);
    if (others.length >= MAX_FOLDERS) {
      throw new ApiError('TOO_MANY', `A workspace can have at most ${MAX_FOLDERS} folders.`);
    }
    return [...others, folder];
  });
  return { ...folder, ...workspace };
};
