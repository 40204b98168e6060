import { ApiError } from '#core/api/errors.ts';
import { partCount, partRange } from '#core/files/parts.ts';
import { noteSignOfLife, uploadTarget } from '#lambdas/domain/transcription/upload.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { headersForPart, urlForPart } from '#lambdas/store/uploads.ts';

export const signUploadParts: Handler<'signUploadParts'> = async (
  { runtime, gate },
  { id, partNumbers },
) => {
  const record = await noteSignOfLife(runtime, (await gate.openTranscription(id)).record);
  const target = uploadTarget(record);
  const lastPart = partCount(record.file_size_bytes);
  if (partNumbers.some((partNumber) => partNumber > lastPart)) {
    throw new ApiError('INVALID_REQUEST', `This file's last part is number ${lastPart}.`);
  }

  const parts = partNumbers.map(async (partNumber) => {
    const { start, end } = partRange(record.file_size_bytes, partNumber);
    const url = await urlForPart(runtime, target, { partNumber, bytes: end - start });
    return { partNumber, url, headers: headersForPart(target) };
  });
  return { parts: await Promise.all(parts) };
};
