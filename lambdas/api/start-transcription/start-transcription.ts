import type { NewTranscription, UploadFailure } from '#core/api/endpoints/functions.ts';
import { personOf } from '#lambdas/domain/account/profiles.ts';
import { createTranscription } from '#lambdas/domain/transcription/create.ts';
import { failAttempt } from '#lambdas/domain/transcription/end.ts';
import { present } from '#lambdas/domain/transcription/present.ts';
import type { Handler, WorkspaceCall } from '#lambdas/runtime/api/handler.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';

const MAX_REASON_LENGTH = 500;

/** A report that comes after the upload did finish changes nothing. */
async function reportUploadFailure(
  { runtime, gate }: WorkspaceCall,
  { transcriptionId, upload_error }: UploadFailure,
): Promise<TranscriptionRecord> {
  const { record } = await gate.openTranscription(transcriptionId);
  const message = Array.from(upload_error).slice(0, MAX_REASON_LENGTH).join('');
  const isUploading = ({ status }: TranscriptionRecord): boolean => status === 'uploading';
  const failed = await failAttempt(
    runtime,
    record,
    { code: 'upload_failed', message },
    isUploading,
  );
  return failed ?? record;
}

async function create(
  { runtime, caller, gate }: WorkspaceCall,
  request: NewTranscription,
): Promise<TranscriptionRecord> {
  const { workspace } = await gate.openWorkspace(request.workspaceId);
  return createTranscription(runtime, workspace, {
    ...request,
    uploaded_by: personOf(caller.profile),
  });
}

export const startTranscription: Handler<'startTranscription'> = async (call, input) => {
  const record =
    'upload_error' in input ? await reportUploadFailure(call, input) : await create(call, input);
  return { success: true, transcription: present(record) };
};
