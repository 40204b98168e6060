import { noteSignOfLife } from '#lambdas/domain/transcription/upload.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const keepUploadAlive: Handler<'keepUploadAlive'> = async ({ runtime, gate }, { id }) => {
  await noteSignOfLife(runtime, (await gate.openTranscription(id)).record);
  return { success: true };
};
