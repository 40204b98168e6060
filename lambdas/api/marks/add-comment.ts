import { personOf } from '#lambdas/domain/account/profiles.ts';
import { reply } from '#lambdas/domain/marks/marks.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const addComment: Handler<'addComment'> = async (
  { runtime, caller, gate },
  { id, ...comment },
) => {
  const { record } = await gate.openTranscription(id);
  return reply(runtime, record, { ...comment, author: personOf(caller.profile) });
};
