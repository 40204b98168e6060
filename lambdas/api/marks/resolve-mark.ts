import { reviseMark } from '#lambdas/domain/marks/marks.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const resolveMark: Handler<'resolveMark'> = async (
  { runtime, gate },
  { id, markId, is_resolved },
) => {
  const { record } = await gate.openTranscription(id);
  return reviseMark(runtime, record, markId, (mark) => ({ ...mark, is_resolved }));
};
