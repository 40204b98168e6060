import { MAX_BULK_FILES } from '#core/api/selection.ts';
import { forEachFile } from '#lambdas/domain/library/bulk.ts';
import { pickFolder, takeOutOfFolder } from '#lambdas/domain/library/folders.ts';
import { createJob, startJob } from '#lambdas/domain/work/jobs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeFolders, getFolders } from '#lambdas/store/folders.ts';
import { listedIds } from '#lambdas/store/listing.ts';

/** Most folders are empty by the time this answers. A job sees to the rest, and to any crash. */
export const deleteFolder: Handler<'deleteFolder'> = async (
  { runtime, gate },
  { id, folderId },
) => {
  const { workspace } = await gate.openWorkspace(id);
  const folder = pickFolder(await getFolders(runtime, workspace), folderId);
  const job = await createJob(runtime, {
    user_id: workspace.user_id,
    service_type: 'folder_deletion',
    entity_id: folder.id,
    entity_name: folder.name,
    input: { workspace_id: id },
  });
  await changeFolders(runtime, workspace, (all) => all.filter((each) => each.id !== folderId));

  const inside = await listedIds(runtime, { ...workspace, folder: folderId });
  await forEachFile(runtime, inside.slice(0, MAX_BULK_FILES), (fileId) =>
    takeOutOfFolder(runtime, { user_id: workspace.user_id, id: fileId }, folderId),
  );
  await startJob(runtime, job);
  return { success: true, job };
};
