import { applyEditStep, isEditStep } from '#core/automations/edit-steps.ts';
import type { StepOf, StepType } from '#core/automations/steps.ts';
import type { StepOutput } from '#core/records/automation-run.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { readRevision } from '#lambdas/domain/revisions/revisions.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import type { StoredRun, StoredStep } from '#lambdas/store/automation-runs.ts';
import type { JobRef } from '#lambdas/store/jobs.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';

export interface StepCall {
  runtime: Runtime;
  job: JobRef;
  run: StoredRun;
  record: TranscriptionRecord;
  /** The same for each try at the step, and new when a step that has succeeded is done again. */
  occasion: string;
  /** The steps before this one, which are all done. */
  earlier: StoredStep[];
  /** The step says what it would do, and changes and sends nothing. */
  isPreview: boolean;
}

/** Either it is done, or it says how far it has come and is called again. */
export type StepResult =
  { message: string; output?: StepOutput } | { activity: string; waitSeconds?: number };

/** One kind of step. It may be taken twice, if its job stops before the result is stored. */
export type Performer<Type extends StepType> = (
  call: StepCall,
  step: StepOf<Type>,
) => Promise<StepResult>;

/** The transcript as the earlier steps left it. A preview stores no edits, so it makes them again. */
export async function transcriptFor(call: StepCall): Promise<Transcript> {
  const stored = await readRevision(call.runtime, call.record, {});
  if (!call.isPreview) return stored;
  return call.earlier
    .map(({ step }) => step)
    .filter(isEditStep)
    .reduce((transcript, step) => applyEditStep(transcript, step).transcript, stored);
}
