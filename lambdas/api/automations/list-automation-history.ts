import type { AutomationRun } from '#core/records/automation-run.ts';
import { PAGE_SIZE } from '#core/records/transcription.ts';
import { presentRun } from '#lambdas/domain/automations/runs.ts';
import { findWorkspaceRef } from '#lambdas/domain/library/workspaces.ts';
import { exists } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { fileOf, getRun, historyOf, type RunRef } from '#lambdas/store/automation-runs.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';

/** The index may still list a run whose file has just been deleted. */
async function readRun(runtime: Runtime, ref: RunRef): Promise<AutomationRun[]> {
  const [run, record] = await Promise.all([getRun(runtime, ref), getRecord(runtime, fileOf(ref))]);
  return run && exists(record) ? [presentRun(run, record)] : [];
}

export const listAutomationHistory: Handler<'listAutomationHistory'> = async (
  { runtime, userId },
  { workspaceId, automationId, onlyFailed, page },
) => {
  const workspace = await findWorkspaceRef(runtime, userId, workspaceId);
  const entries = (await historyOf(runtime, workspace))
    .filter(({ automation_id }) => automationId === undefined || automation_id === automationId)
    .filter(({ status }) => !onlyFailed || status === 'failed');

  const shown = entries.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const runs = await Promise.all(shown.map((entry) => readRun(runtime, entry)));
  return { runs: runs.flat(), total: entries.length, page, pageSize: PAGE_SIZE };
};
