import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { addComment } from './add-comment.ts';
import { addGuestComment } from './add-guest-comment.ts';
import { createGuestMark } from './create-guest-mark.ts';
import { createMark } from './create-mark.ts';
import { deleteMark } from './delete-mark.ts';
import { listGuestMarks } from './list-guest-marks.ts';
import { listMarks } from './list-marks.ts';
import { resolveMark } from './resolve-mark.ts';

export const handler = serveApi<'marks'>({
  addComment,
  addGuestComment,
  createGuestMark,
  createMark,
  deleteMark,
  listGuestMarks,
  listMarks,
  resolveMark,
});
