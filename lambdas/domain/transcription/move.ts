import { ApiError } from '#core/api/errors.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { tellOfChange } from '../access/membership.ts';
import { findAndChange } from './find.ts';
import { nextCheck } from './lifecycle.ts';
import { isInOpenWorkspace, type Place, rehome } from './place.ts';
import { announce } from './present.ts';

/** The sweep is called on a change of workspace, in case a crash comes before the check. */
function moved(
  record: TranscriptionRecord,
  { workspace_id, folder_id }: Place,
): TranscriptionRecord {
  const leaves = workspace_id !== record.workspace_id;
  const sweep_at = record.sweep_at ?? (leaves ? nextCheck(new Date()) : null);
  return { ...record, workspace_id, folder_id, sweep_at };
}

export async function moveTranscription(
  runtime: Runtime,
  before: TranscriptionRecord,
  to: Place,
): Promise<void> {
  const record = await findAndChange(runtime, before, (current) => moved(current, to));

  if (!(await isInOpenWorkspace(runtime, record))) {
    await rehome(
      runtime,
      await findAndChange(runtime, before, (current) => moved(current, before)),
    );
    throw new ApiError('NOT_FOUND', 'Workspace not found');
  }
  await announce(runtime, await rehome(runtime, record));
  if (record.workspace_id !== before.workspace_id) await tellOfChange(runtime, before);
}
