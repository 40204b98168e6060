import { tryStartingTriggered } from '#lambdas/domain/automations/triggers.ts';
import { findAndChange, findRevision } from '#lambdas/domain/transcription/find.ts';
import { reviewed } from '#lambdas/domain/transcription/lifecycle.ts';
import { announce, present } from '#lambdas/domain/transcription/present.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const markReviewed: Handler<'markReviewed'> = async (
  { runtime, gate },
  { id, reviewed: isReviewed },
) => {
  const { record: before } = await gate.openTranscription(id);
  const record = await findAndChange(runtime, before, (current) => {
    findRevision(current);
    if (isReviewed === (current.reviewed_at !== undefined)) return undefined;
    return isReviewed ? reviewed(current, new Date()) : { ...current, reviewed_at: undefined };
  });
  await tryStartingTriggered(runtime, record);
  await announce(runtime, record);
  return present(record);
};
