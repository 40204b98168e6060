import { isPreview, presentRun } from '#lambdas/domain/automations/runs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { runsOfFile } from '#lambdas/store/automation-runs.ts';

export const listRuns: Handler<'listRuns'> = async ({ runtime, gate }, { id }) => {
  const { record } = await gate.openTranscription(id);
  const runs = (await runsOfFile(runtime, record)).filter((run) => !isPreview(run));
  return { runs: runs.map((run) => presentRun(run, record)) };
};
