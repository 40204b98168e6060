import { ApiError } from '#core/api/errors.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getJob } from '#lambdas/store/jobs.ts';
import { readReply } from '#lambdas/store/questions.ts';

export const getReply: Handler<'getReply'> = async ({ runtime, gate }, { id, questionId }) => {
  const { record } = await gate.openTranscription(id);
  const job = await getJob(runtime, { user_id: record.user_id, id: questionId });
  if (job?.service_type !== 'model_chat' || job.entity_id !== id) {
    throw new ApiError('NOT_FOUND', 'Question not found');
  }
  if (job.status === 'failed') return { status: 'failed', error: job.error_message ?? '' };

  const reply = await readReply(runtime, { file: record, id: questionId });
  if (reply) return reply;
  if (job.status === 'succeeded') throw new ApiError('NOT_FOUND', 'This answer has expired.');
  return { status: 'working', activity: null };
};
