import { ulid } from 'ulid';
import { requireModel } from '#lambdas/domain/language-model/settings.ts';
import { findRevision } from '#lambdas/domain/transcription/find.ts';
import { createJob, startJob } from '#lambdas/domain/work/jobs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { writeQuestion } from '#lambdas/store/questions.ts';

/** A model can take minutes, and a request has 30 seconds. */
export const askQuestion: Handler<'askQuestion'> = async ({ runtime, gate }, { id, ...asked }) => {
  const { record: file } = await gate.openTranscription(id);
  findRevision(file);
  const { model } = await requireModel(runtime);

  const questionId = ulid();
  await writeQuestion(runtime, { file, id: questionId }, asked);
  const job = await createJob(runtime, {
    id: questionId,
    user_id: file.user_id,
    service_type: 'model_chat',
    input: {},
    entity_id: id,
    entity_name: model,
  });
  await startJob(runtime, job);
  return { questionId };
};
