import { ApiError } from '#core/api/errors.ts';
import { isSame } from '#core/edits/edits-between.ts';
import { tellWorkspace } from '#lambdas/domain/access/audience.ts';
import { findRevision } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeOutline } from '#lambdas/store/outlines.ts';

export const setChapters: Handler<'setChapters'> = async (
  { runtime, gate },
  { id, chapters: given, based_on },
) => {
  const { record } = await gate.openTranscription(id);
  findRevision(record);
  const chapters = given.toSorted((a, b) => a.startMs - b.startMs);
  if (chapters.some(({ startMs }) => startMs >= (1000 * record.duration_seconds || Infinity))) {
    throw new ApiError('INVALID_REQUEST', 'A chapter has to start before the recording ends.');
  }
  const outline = await changeOutline(runtime, record, (now) => {
    // A save whose answer was lost comes here again.
    if (based_on && !isSame(now.chapters, based_on) && !isSame(now.chapters, chapters)) {
      throw new ApiError('WRONG_STATE', 'The chapters have been changed somewhere else.');
    }
    return { chapters };
  });
  await tellWorkspace(runtime, record, { type: 'outline-changed', id });
  return outline;
};
