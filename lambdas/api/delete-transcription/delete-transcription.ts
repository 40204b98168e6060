import { removeTranscription } from '#lambdas/domain/transcription/end.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const deleteTranscription: Handler<'deleteTranscription'> = async (
  { runtime, gate },
  { transcriptionId },
) => {
  const { record } = await gate.openTranscription(transcriptionId);
  await removeTranscription(runtime, record);
  return { success: true };
};
