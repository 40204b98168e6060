import { ApiError } from '#core/api/errors.ts';
import { eraseMark } from '#lambdas/domain/marks/marks.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getMark } from '#lambdas/store/marks.ts';

/** One that is already gone counts as deleted. */
export const deleteMark: Handler<'deleteMark'> = async ({ runtime, gate }, { id, markId }) => {
  const { record, role } = await gate.openTranscription(id);
  const mark = await getMark(runtime, record, markId);
  if (mark && role === 'commenter' && mark.author.id !== gate.actorId) {
    throw new ApiError('FORBIDDEN', 'You can delete only your own highlights and comments.');
  }
  await eraseMark(runtime, record, markId);
  return { success: true };
};
