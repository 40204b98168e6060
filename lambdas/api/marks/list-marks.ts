import { pageOfMarks } from '#lambdas/domain/marks/marks.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const listMarks: Handler<'listMarks'> = async ({ runtime, gate }, { id, after }) => {
  const { record } = await gate.openTranscription(id);
  return pageOfMarks(runtime, record, { after });
};
