import { ulid } from 'ulid';
import { presentRun, startRun } from '#lambdas/domain/automations/runs.ts';
import { findRevision } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const previewSteps: Handler<'previewSteps'> = async ({ runtime, gate }, { id, steps }) => {
  const { record } = await gate.openTranscription(id);
  findRevision(record);
  const automation = { id: null, name: 'Preview', steps };
  const run = await startRun(runtime, record, { automation, trigger: 'preview', occasion: ulid() });
  return presentRun(run, record);
};
