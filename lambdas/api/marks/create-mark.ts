import { personOf } from '#lambdas/domain/account/profiles.ts';
import { placeMark } from '#lambdas/domain/marks/marks.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const createMark: Handler<'createMark'> = async (
  { runtime, caller, gate },
  { id, ...mark },
) => {
  const { record } = await gate.openTranscription(id);
  return placeMark(runtime, record, { ...mark, author: personOf(caller.profile) });
};
