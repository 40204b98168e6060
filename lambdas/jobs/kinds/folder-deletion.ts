import { pauseAutomationsOfFolder } from '#lambdas/domain/automations/automations.ts';
import { takeOutOfFolder } from '#lambdas/domain/library/folders.ts';
import { changeFolders } from '#lambdas/store/folders.ts';
import { type JobKind, succeeded } from '../job-kind.ts';
import { nextBatch } from '../next-batch.ts';

/** Finishes what the request began: the folder goes, and then no file is left in it. */
export const folderDeletion: JobKind<'folder_deletion'> = {
  async step(runtime, job) {
    const { user_id, entity_id: folderId } = job;
    await changeFolders(runtime, { user_id, ...job.input }, (all) =>
      all.some(({ id }) => id === folderId) ? all.filter(({ id }) => id !== folderId) : undefined,
    );
    await pauseAutomationsOfFolder(runtime, user_id, { id: folderId, name: job.entity_name });

    const { batch, cursor } = await nextBatch(runtime, job, (file) => file.folder_id === folderId);
    for (const record of batch) await takeOutOfFolder(runtime, record, folderId);

    const done_items = job.done_items + batch.length;
    const counts = { done_items, total_items: done_items };
    return cursor === null ? succeeded(counts) : { update: { ...counts, cursor } };
  },
};
