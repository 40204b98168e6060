// A workspace or a folder can be deleted at the moment that a file enters it. So a file is written
// first, and its place is checked afterwards.
import { ApiError } from '#core/api/errors.ts';
import { FOLDER_NOT_FOUND } from '#core/records/folder.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { changeRecord } from '../../store/transcriptions.ts';
import { getWorkspaces, type WorkspaceRef } from '../../store/workspaces.ts';
import { hasFolder, takeOutOfFolder } from '../library/folders.ts';
import { isOpen, pickWorkspace } from '../library/workspaces.ts';

export type Place = Pick<TranscriptionRecord, 'workspace_id' | 'folder_id'>;

export async function findPlace(
  runtime: Runtime,
  workspace: WorkspaceRef,
  folderId: string | null = null,
): Promise<Place> {
  if (!(await hasFolder(runtime, workspace, folderId))) {
    throw new ApiError('NOT_FOUND', FOLDER_NOT_FOUND);
  }
  return { workspace_id: workspace.workspace_id, folder_id: folderId };
}

export async function isInOpenWorkspace(
  runtime: Runtime,
  { user_id, workspace_id }: TranscriptionRecord,
): Promise<boolean> {
  const workspaces = await getWorkspaces(runtime, user_id);
  return workspaces.filter(isOpen).some(({ id }) => id === workspace_id);
}

/**
 * A file whose folder is gone becomes unorganised, and one whose workspace is gone is adopted by
 * the oldest. Gives the record as it then is.
 */
export async function rehome(
  runtime: Runtime,
  record: TranscriptionRecord,
): Promise<TranscriptionRecord> {
  const workspaces = await getWorkspaces(runtime, record.user_id);
  if (!workspaces.some(({ id }) => id === record.workspace_id)) {
    const home: Place = { workspace_id: pickWorkspace(workspaces, null).id, folder_id: null };
    const adopted = await changeRecord(runtime, record, (current) =>
      current.workspace_id === record.workspace_id ? { ...current, ...home } : undefined,
    );
    return adopted ?? record;
  }
  if (await hasFolder(runtime, record, record.folder_id)) return record;
  return (await takeOutOfFolder(runtime, record, record.folder_id)) ?? record;
}
