import { findRecord } from '#lambdas/domain/transcription/find.ts';
import { translateRecord } from '#lambdas/domain/translation/translate-record.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

/** Of a request's 30 seconds. The rest is for the last passage, the layout and the save. */
const WORK_MS = 12_000;

export const translateTranscript: Handler<'translateTranscript'> = async (
  { runtime, userId },
  { id, language },
) => {
  const deadline = Date.now() + WORK_MS;
  const record = await findRecord(runtime, { user_id: userId, id });
  if (record.translations?.[language]) return { done: true, percent: 100 };
  return translateRecord(runtime, record, language, deadline);
};
