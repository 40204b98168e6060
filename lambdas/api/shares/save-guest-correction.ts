import { ApiError } from '#core/api/errors.ts';
import type { Edit } from '#core/edits/edit.ts';
import { admitGuest } from '#lambdas/domain/access/share-link.ts';
import { readRevision, requireCurrent, saveRevision } from '#lambdas/domain/revisions/revisions.ts';
import { edited } from '#lambdas/domain/revisions/sent-edits.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

/** What follows from typing and from changing speakers. Tracks and the rest are not a guest's. */
const DETAILS = ['type', 'speakers', 'unwritten', 'review'];

function isCorrection(edit: Edit): boolean {
  if (edit.type !== 'details') return edit.type !== 'tracks';
  return Object.keys(edit).every((field) => DETAILS.includes(field));
}

export const saveGuestCorrection: Handler<'saveGuestCorrection'> = async (
  { runtime },
  { edits, baseRevision, ...input },
) => {
  const { record, guest } = await admitGuest(runtime, input, 'correct');
  if (!edits.every(isCorrection))
    throw new ApiError('FORBIDDEN', 'A guest can correct only the text and the speakers.');
  const base = requireCurrent(record, { baseRevision });
  const transcript = edited(await readRevision(runtime, record, {}), edits);
  // However much guests save, history keeps what they began from.
  const keepBase = base.author?.id !== null;
  return saveRevision(runtime, record, {
    baseRevision,
    transcript,
    source: 'edit',
    author: guest,
    keepBase,
  });
};
