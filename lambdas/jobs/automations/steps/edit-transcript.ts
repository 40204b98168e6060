import { ApiError } from '#core/api/errors.ts';
import { applyEditStep, type EditStep } from '#core/automations/edit-steps.ts';
import { requireConsistent } from '#core/edits/consistency.ts';
import { addRevision, chosenRevision } from '#lambdas/domain/revisions/revisions.ts';
import { findRecord } from '#lambdas/domain/transcription/find.ts';
import { announce } from '#lambdas/domain/transcription/present.ts';
import { type Performer, transcriptFor } from './step-call.ts';

export const editTranscript: Performer<EditStep['type']> = async (call, step) => {
  const { runtime, record, run, isPreview } = call;
  const made_by = `${run.id}/${call.occasion}`;
  const own = record.revisions.find((revision) => revision.made_by === made_by);
  if (own) return { message: `Saved as revision ${own.revision}` };

  const before = await transcriptFor(call);
  const { transcript, message, samples } = applyEditStep(before, step);
  const output = samples.length > 0 ? ({ kind: 'samples', samples } as const) : undefined;
  if (isPreview || transcript === before) return { message, output };

  requireConsistent(transcript);
  const baseRevision = chosenRevision(record, {}).revision;
  try {
    const change = { transcript, baseRevision, made_by, keepBase: true };
    const { revision } = await addRevision(runtime, record, { ...change, source: 'automation' });
    await announce(runtime, await findRecord(runtime, record));
    return { message: `${message} (revision ${revision})`, output };
  } catch (error) {
    // Someone saved meanwhile. Their edit stays, and this one is made again on top of it.
    const hasLostRace = error instanceof ApiError && error.code === 'WRONG_STATE';
    if (hasLostRace) return { activity: 'Starting again from a newer revision' };
    throw error;
  }
};
