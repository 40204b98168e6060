import { findRun, presentRun } from '#lambdas/domain/automations/runs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const getRun: Handler<'getRun'> = async ({ runtime, gate }, { id, runId }) => {
  const { record } = await gate.openTranscription(id);
  const run = await findRun(runtime, { user_id: record.user_id, transcription_id: id, id: runId });
  return presentRun(run, record);
};
