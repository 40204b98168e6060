import { ask } from '#core/language-model/ask.ts';
import { refining } from '#core/language-model/prompts.ts';
import { continueAsking } from '#lambdas/domain/language-model/resume.ts';
import { readRevision } from '#lambdas/domain/revisions/revisions.ts';
import { findRecord } from '#lambdas/domain/transcription/find.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import type { StoredJob } from '#lambdas/store/jobs.ts';
import { readQuestion, writeReply } from '#lambdas/store/questions.ts';
import { failedWith, type JobKind, type Outcome, succeeded } from '../job-kind.ts';
import { asFailure, StepFailed } from './failure.ts';

/** Someone is watching, so it gives up soon. */
const RETRY_AFTER_SECONDS = [2, 8];

async function answer(runtime: Runtime, job: StoredJob): Promise<Outcome> {
  const file = await findRecord(runtime, { user_id: job.user_id, id: job.entity_id ?? '' });
  const ref = { file, id: job.id };
  const { refining: instruction, ...request } = await readQuestion(runtime, ref);
  const transcript = await readRevision(runtime, file, {});

  const asked = await continueAsking(runtime, { file, job }, (model) =>
    ask(model, transcript, { ...request, opening: instruction && refining(instruction) }),
  );
  if ('activity' in asked) {
    await writeReply(runtime, ref, { status: 'working', activity: asked.activity });
    return { update: { input: {} } };
  }
  const { text, notices } = asked.result;
  await writeReply(runtime, ref, { status: 'answered', text, notices });
  return succeeded();
}

/** Answers one question about a transcript. */
export const modelChat: JobKind<'model_chat'> = {
  async step(runtime, job) {
    const outcome = await answer(runtime, job).catch(asFailure);
    if (!(outcome instanceof StepFailed)) return outcome;

    const { failures } = job.input;
    const waitSeconds = outcome.isTemporary ? RETRY_AFTER_SECONDS[failures] : undefined;
    if (waitSeconds === undefined) return failedWith('NO_ANSWER', outcome.message);
    return { update: { input: { failures: failures + 1 } }, waitSeconds };
  },
};
