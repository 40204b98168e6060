import { admitGuest } from '#lambdas/domain/access/share-link.ts';
import { reply } from '#lambdas/domain/marks/marks.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const addGuestComment: Handler<'addGuestComment'> = async (
  { runtime },
  { token, name, ...comment },
) => {
  const { record, guest } = await admitGuest(runtime, { token, name }, 'comment');
  return reply(runtime, record, { ...comment, author: guest, via: token });
};
