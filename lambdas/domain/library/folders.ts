import { ApiError } from '#core/api/errors.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getFolders, type StoredFolder } from '../../store/folders.ts';
import type { TranscriptionRecord, TranscriptionRef } from '../../store/transcription-record.ts';
import { changeRecord } from '../../store/transcriptions.ts';
import type { WorkspaceRef } from '../../store/workspaces.ts';

export function pickFolder(folders: StoredFolder[], id: string): StoredFolder {
  const folder = folders.find((candidate) => candidate.id === id);
  if (!folder) throw new ApiError('NOT_FOUND', 'Folder not found');
  return folder;
}

/** No folder at all is a place that is always there. */
export async function hasFolder(
  runtime: Runtime,
  workspace: WorkspaceRef,
  id: string | null,
): Promise<boolean> {
  return id === null || (await getFolders(runtime, workspace)).some((folder) => folder.id === id);
}

export function takeOutOfFolder(
  runtime: Runtime,
  ref: TranscriptionRef,
  folderId: string | null,
): Promise<TranscriptionRecord | undefined> {
  return changeRecord(runtime, ref, (record) =>
    record.folder_id === folderId ? { ...record, folder_id: null } : undefined,
  );
}
