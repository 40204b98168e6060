import { isOver, statusOf } from '#core/records/automation-run.ts';
import { findAutomationFor } from '#lambdas/domain/automations/automations.ts';
import { presentRun, resumeRun, startRun } from '#lambdas/domain/automations/runs.ts';
import { findRevision } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { runsOfFile } from '#lambdas/store/automation-runs.ts';

export const runAutomation: Handler<'runAutomation'> = async (
  { runtime, gate },
  { id, automationId },
) => {
  const { record } = await gate.openTranscription(id);
  const automation = await findAutomationFor(runtime, record, automationId);
  findRevision(record);

  const last = (await runsOfFile(runtime, record)).find(
    (run) => run.automation_id === automationId,
  );
  // One that is waiting to try again would otherwise seem to ignore the request.
  if (last && statusOf(last.steps) === 'waiting') {
    return presentRun(await resumeRun(runtime, last), record);
  }
  if (last && !isOver(statusOf(last.steps))) return presentRun(last, record);
  // Two requests at once both follow the same run, and so name the same occasion.
  const occasion = `after-${last?.id ?? 'none'}`;
  const run = await startRun(runtime, record, { automation, trigger: 'manual', occasion });
  return presentRun(run, record);
};
