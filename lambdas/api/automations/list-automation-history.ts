import type { AutomationRun } from '#core/records/automation-run.ts';
import { PAGE_SIZE } from '#core/records/transcription.ts';
import { unlessNotFound } from '#lambdas/domain/access/gate.ts';
import { presentRun } from '#lambdas/domain/automations/runs.ts';
import type { Handler, WorkspaceCall } from '#lambdas/runtime/api/handler.ts';
import { getRun, historyOf, type RunRef } from '#lambdas/store/automation-runs.ts';

/** The index may still list a run whose file has just been deleted. */
async function readRun({ runtime, gate }: WorkspaceCall, ref: RunRef): Promise<AutomationRun[]> {
  const [run, file] = await Promise.all([
    getRun(runtime, ref),
    gate.openTranscription(ref.transcription_id).catch(unlessNotFound),
  ]);
  return run && file ? [presentRun(run, file.record)] : [];
}

export const listAutomationHistory: Handler<'listAutomationHistory'> = async (
  call,
  { workspaceId, automationId, onlyFailed, page },
) => {
  const { runtime, gate } = call;
  const { workspace } = await gate.openWorkspace(workspaceId);
  const entries = (await historyOf(runtime, workspace))
    .filter(({ automation_id }) => automationId === undefined || automation_id === automationId)
    .filter(({ status }) => !onlyFailed || status === 'failed');

  const shown = entries.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const runs = await Promise.all(shown.map((entry) => readRun(call, entry)));
  return { runs: runs.flat(), total: entries.length, page, pageSize: PAGE_SIZE };
};
