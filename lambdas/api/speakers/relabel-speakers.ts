import { editsBetween } from '#core/edits/edits-between.ts';
import { relabelSpeakers as withLabels } from '#core/edits/relabel-speakers.ts';
import { labelSpeakers } from '#engine/speech/speakers/label-speakers.ts';
import { withFileVoices } from '#lambdas/domain/speakers/file-voices.ts';
import { addRevision, readRevision, requireCurrent } from '#lambdas/domain/transcript/revisions.ts';
import { findRecord, findRevision } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const relabelSpeakers: Handler<'relabelSpeakers'> = async ({ runtime, userId }, input) => {
  const { id, baseRevision } = input;
  const count = input.speaker_count ?? 'auto';
  const record = await findRecord(runtime, { user_id: userId, id });

  // A caller who lost the answer asks again, and gets the same one.
  const made_by = `relabel-${baseRevision}-${count}`;
  const current = findRevision(record);
  if (current.made_by === made_by) return current;
  requireCurrent(record, { baseRevision });

  const before = await readRevision(runtime, record, {});
  const labels = await withFileVoices(runtime, record, (voices) =>
    labelSpeakers(before.words, voices, count).map(({ speaker }) => speaker),
  );
  const transcript = withLabels(before, labels);
  if (editsBetween(before, transcript).length === 0) return current;
  return addRevision(runtime, record, {
    baseRevision,
    transcript,
    source: 'edit',
    made_by,
    keepBase: true,
  });
};
