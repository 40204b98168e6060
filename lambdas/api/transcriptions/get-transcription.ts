import { present } from '#lambdas/domain/transcription/present.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const getTranscription: Handler<'getTranscription'> = async ({ gate }, { id }) =>
  present((await gate.openTranscription(id)).record);
