import { ApiError } from '#core/api/errors.ts';
import { isActive } from '#core/records/transcription.ts';
import { startFreeingSpace } from '#lambdas/domain/transcription/free-space.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const freeUpSpace: Handler<'freeUpSpace'> = async ({ runtime, gate }, { id }) => {
  const { record } = await gate.openTranscription(id);
  if (isActive(record.status)) {
    throw new ApiError('WRONG_STATE', 'This file is still being transcribed.');
  }
  if (!record.has_original) throw new ApiError('WRONG_STATE', 'The original file is not stored.');
  return startFreeingSpace(runtime, record);
};
