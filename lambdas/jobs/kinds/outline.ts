import { tellWorkspace } from '#lambdas/domain/access/audience.ts';
import { continueAsking } from '#lambdas/domain/language-model/resume.ts';
import { readRevision } from '#lambdas/domain/revisions/revisions.ts';
import { findRecord } from '#lambdas/domain/transcription/find.ts';
import type { Job } from '#lambdas/domain/work/job-table.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { changeOutline } from '#lambdas/store/outlines.ts';
import { writeChapters, writeText } from '../automations/steps/ask-model.ts';
import { withFewRetries } from '../automations/watched.ts';
import { type JobKind, type Outcome, succeeded } from '../job-kind.ts';

async function write(runtime: Runtime, job: Job<'outline'>): Promise<Outcome> {
  const { part } = job.input;
  const ref = { user_id: job.user_id, id: job.entity_id ?? '' };
  const transcript = await readRevision(runtime, await findRecord(runtime, ref), {});
  const work = part === 'chapters' ? writeChapters : writeText;
  const asked = await continueAsking(runtime, { file: ref, job }, (model) =>
    work(model, transcript, { id: part, type: 'ask', task: part, prompt: '' }),
  );
  if ('activity' in asked) return { update: {} };

  // It may have been deleted or moved while the model worked.
  const record = await findRecord(runtime, ref);
  const output = 'output' in asked.result ? asked.result.output : undefined;
  await changeOutline(runtime, record, () => ({
    ...(output?.kind === 'chapters' && { chapters: output.chapters }),
    ...(output?.kind === 'text' && { summary: [output.text, ...output.notices].join('\n\n') }),
  }));
  await tellWorkspace(runtime, record, { type: 'outline-changed', id: record.id });
  return succeeded();
}

/** Writes a file's summary or its chapters, as an automation's step would. */
export const outline: JobKind<'outline'> = {
  step: (runtime, job) => withFewRetries(job, write(runtime, job)),
};
