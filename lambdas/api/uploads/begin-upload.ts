import type { Input } from '#core/api/contract.ts';
import { ApiError } from '#core/api/errors.ts';
import { contentTypeOf } from '#core/files/names.ts';
import { PART_BYTES, partCount } from '#core/files/parts.ts';
import { fileSizeProblem } from '#core/plans/admission.ts';
import type { UploadLimits } from '#core/plans/limits.ts';
import { limitsOfUser } from '#lambdas/domain/account/plans.ts';
import { failAttempt } from '#lambdas/domain/transcription/end.ts';
import { findAndChange } from '#lambdas/domain/transcription/find.ts';
import { updateTotals } from '#lambdas/domain/transcription/totals.ts';
import { requireUploading, uploadTarget } from '#lambdas/domain/transcription/upload.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { originalKey } from '#lambdas/store/object-keys.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';
import { abortMultipart, heldParts, openMultipart } from '#lambdas/store/uploads.ts';

function declared(record: TranscriptionRecord, input: Input<'beginUpload'>): TranscriptionRecord {
  requireUploading(record);
  if (record.upload && record.file_size_bytes !== input.size) {
    throw new ApiError('WRONG_STATE', 'This upload was begun with a file of another size.');
  }
  const content_type = contentTypeOf(input.contentType, record.file_extension);
  return {
    ...record,
    file_size_bytes: input.size,
    upload: record.upload ?? { content_type, state: 'declared', multipart_id: null },
    upload_seen_at: new Date().toISOString(),
  };
}

/** A file that the plan has no room for fails its transcription, which refunds it. */
async function reserve(
  runtime: Runtime,
  record: TranscriptionRecord,
  limits: UploadLimits,
): Promise<void> {
  try {
    const tooLarge = fileSizeProblem(limits, record.file_size_bytes);
    if (tooLarge) throw new ApiError('FILE_TOO_LARGE', tooLarge);
    await updateTotals(runtime, record, limits);
  } catch (error) {
    if (error instanceof ApiError && error.code !== 'BUSY') {
      await failAttempt(runtime, record, { code: 'refused', message: error.message });
    }
    throw error;
  }
}

async function open(
  runtime: Runtime,
  record: TranscriptionRecord,
  contentType: string,
): Promise<TranscriptionRecord> {
  const key = originalKey(record);
  const isOnePart = partCount(record.file_size_bytes) === 1;
  const multipart_id = isOnePart ? null : await openMultipart(runtime, key, contentType);

  const opened = await findAndChange(runtime, record, ({ upload, ...rest }) =>
    upload?.state === 'declared'
      ? { ...rest, upload: { ...upload, state: 'open', multipart_id } }
      : undefined,
  );
  const isUnused = opened.upload?.multipart_id !== multipart_id;
  if (multipart_id && isUnused) await abortMultipart(runtime, key, multipart_id);
  // Cancelled meanwhile, and perhaps before the reservation that has to go with it.
  if (!opened.upload) await updateTotals(runtime, record);
  return opened;
}

export const beginUpload: Handler<'beginUpload'> = async ({ runtime, gate }, input) => {
  const { record: before } = await gate.openTranscription(input.id);
  let record = await findAndChange(runtime, before, (current) => declared(current, input));
  if (record.upload?.state === 'declared') {
    await reserve(runtime, record, await limitsOfUser(runtime, record.user_id));
    record = await open(runtime, record, record.upload.content_type);
  }

  const count = partCount(record.file_size_bytes);
  const held = await heldParts(runtime, uploadTarget(record));
  // S3 forgets the parts once they are joined. All that is left then is to complete the upload.
  const everyPart = Array.from({ length: count }, (_, index) => index + 1);
  const uploadedParts = held?.map(({ partNumber }) => partNumber) ?? everyPart;
  return { partSize: PART_BYTES, partCount: count, uploadedParts };
};
