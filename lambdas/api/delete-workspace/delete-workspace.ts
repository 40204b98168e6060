import { ApiError } from '#core/api/errors.ts';
import { isActive } from '#core/records/transcription.ts';
import { markForDeletion, unmark } from '#lambdas/domain/library/workspace-deletion.ts';
import { exists } from '#lambdas/domain/transcription/find.ts';
import { createJob, type JobUpdate, startJob, updateJob } from '#lambdas/domain/work/jobs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { removeJob } from '#lambdas/store/jobs.ts';
import { recordsOfUser } from '#lambdas/store/transcriptions.ts';

/** Counts what will go. It reads the table itself, since an index might not show a new file yet. */
async function takeStock(
  runtime: Runtime,
  userId: string,
  workspaceId: string,
): Promise<JobUpdate> {
  let total_items = 0;
  let bytes_freed = 0;
  for await (const record of recordsOfUser(runtime, userId)) {
    if (!exists(record) || record.workspace_id !== workspaceId) continue;
    if (isActive(record.status)) {
      const message =
        'This workspace has transcriptions that are still processing. Wait for them, or cancel them.';
      throw new ApiError('NON_FINAL_TRANSCRIPTIONS', message);
    }
    total_items += 1;
    if (record.has_original) bytes_freed += record.file_size_bytes;
  }
  return { total_items, output_data: { bytes_freed } };
}

export const deleteWorkspace: Handler<'deleteWorkspace'> = async (
  { runtime, gate },
  { workspaceId },
) => {
  const { workspace, details } = await gate.openWorkspace(workspaceId);
  const { name } = details;
  const job = await createJob(runtime, {
    user_id: workspace.user_id,
    service_type: 'workspace_deletion',
    input: {},
    entity_id: workspaceId,
    entity_name: name,
  });

  let admitted: JobUpdate;
  try {
    await markForDeletion(runtime, job, workspaceId);
    admitted = { ...(await takeStock(runtime, workspace.user_id, workspaceId)), status: 'running' };
  } catch (error) {
    await unmark(runtime, job);
    await removeJob(runtime, job);
    throw error;
  }
  await updateJob(runtime, job, admitted);
  await startJob(runtime, job);
  return { success: true, workspaceName: name, job: { ...job, ...admitted } };
};
