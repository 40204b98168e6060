import { withNewerFieldsKept } from '#core/edits/older-clients.ts';
import { MODEL_VERSION } from '#core/transcript/model.ts';
import { personOf } from '#lambdas/domain/account/profiles.ts';
import { readRevision, requireCurrent, saveRevision } from '#lambdas/domain/revisions/revisions.ts';
import { edited, editsSent } from '#lambdas/domain/revisions/sent-edits.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const saveTranscript: Handler<'saveTranscript'> = async (
  { runtime, caller, gate },
  input,
) => {
  const { id, edits: sent, modelVersion, ...base } = input;
  const { record } = await gate.openTranscription(id);
  requireCurrent(record, base);

  const edits = await editsSent(runtime, record, sent);
  const before = await readRevision(runtime, record, base);
  const after = edited(before, edits);
  const transcript = modelVersion < MODEL_VERSION ? withNewerFieldsKept(before, after) : after;
  return saveRevision(runtime, record, {
    ...base,
    transcript,
    source: 'edit',
    author: personOf(caller.profile),
  });
};
