import { openShareLink, requireAccess } from '#lambdas/domain/access/share-link.ts';
import { pageOfMarks } from '#lambdas/domain/marks/marks.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const listGuestMarks: Handler<'listGuestMarks'> = async ({ runtime }, { token, after }) => {
  const { record, link } = await openShareLink(runtime, token);
  requireAccess(link, 'comment');
  return pageOfMarks(runtime, record, { after, via: token });
};
