import { admitGuest } from '#lambdas/domain/access/share-link.ts';
import { placeMark } from '#lambdas/domain/marks/marks.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const createGuestMark: Handler<'createGuestMark'> = async (
  { runtime },
  { token, name, ...mark },
) => {
  const { record, guest } = await admitGuest(runtime, { token, name }, 'comment');
  return placeMark(runtime, record, { ...mark, author: guest, via: token });
};
