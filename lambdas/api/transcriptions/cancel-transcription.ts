import { failAttempt } from '#lambdas/domain/transcription/end.ts';
import { CANCELLED } from '#lambdas/domain/transcription/lifecycle.ts';
import { present } from '#lambdas/domain/transcription/present.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

/** One that has just finished stays finished, and the answer shows it. */
export const cancelTranscription: Handler<'cancelTranscription'> = async (
  { runtime, gate },
  { id },
) => {
  const { record } = await gate.openTranscription(id);
  return present((await failAttempt(runtime, record, CANCELLED)) ?? record);
};
