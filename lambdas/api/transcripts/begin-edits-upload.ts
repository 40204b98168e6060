import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { signEditsUpload } from '#lambdas/store/edit-uploads.ts';

export const beginEditsUpload: Handler<'beginEditsUpload'> = async ({ runtime, gate }, input) => {
  const { record } = await gate.openTranscription(input.id);
  return signEditsUpload(runtime, record, input.bytes);
};
