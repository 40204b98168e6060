import { ApiError } from '#core/api/errors.ts';
import { partCount } from '#core/files/parts.ts';
import { PENDING_UPLOAD } from '#core/records/transcription.ts';
import { limitsOfUser } from '#lambdas/domain/account/plans.ts';
import { failAttempt } from '#lambdas/domain/transcription/end.ts';
import { findAndChange } from '#lambdas/domain/transcription/find.ts';
import { present } from '#lambdas/domain/transcription/present.ts';
import { arrived, queued, submit } from '#lambdas/domain/transcription/submit.ts';
import { requireUploading, uploadTarget } from '#lambdas/domain/transcription/upload.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { objectSize } from '#lambdas/store/objects.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';
import { heldParts, joinParts } from '#lambdas/store/uploads.ts';

function hasArrived(record: TranscriptionRecord): boolean {
  return record.file_url !== PENDING_UPLOAD;
}

async function assembleFile(runtime: Runtime, record: TranscriptionRecord): Promise<void> {
  const target = uploadTarget(record);
  const parts = await heldParts(runtime, target);
  if (parts) {
    const expected = partCount(record.file_size_bytes);
    if (parts.length !== expected) {
      const message = `Only ${parts.length} of the file's ${expected} parts have arrived.`;
      throw new ApiError('UPLOAD_INCOMPLETE', message);
    }
    await joinParts(runtime, target, parts);
  }

  if ((await objectSize(runtime, target.key)) !== record.file_size_bytes) {
    const message = 'What arrived is not the size that was declared. Upload the file again.';
    await failAttempt(runtime, record, { code: 'upload_failed', message });
    throw new ApiError('WRONG_STATE', message);
  }
}

/** A client that missed the answer may call this again. */
export const completeUpload: Handler<'completeUpload'> = async ({ runtime, gate }, { id }) => {
  const { record: before } = await gate.openTranscription(id);
  const limits = await limitsOfUser(runtime, before.user_id);
  if (!hasArrived(before)) await assembleFile(runtime, before);

  const record = await findAndChange(runtime, before, (current) => {
    if (hasArrived(current)) return undefined;
    requireUploading(current);
    return queued(runtime, arrived(current), limits);
  });
  await submit(runtime, record, limits);
  return present(record);
};
