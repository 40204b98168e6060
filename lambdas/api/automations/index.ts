import { requireAutomationsOn } from '#lambdas/domain/automations/automations.ts';
import type { Call } from '#lambdas/runtime/api/handler.ts';
import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { askQuestion } from './ask-question.ts';
import { createAutomation } from './create-automation.ts';
import { deleteAutomation } from './delete-automation.ts';
import { getAutomationServices } from './get-automation-services.ts';
import { getAutomation } from './get-automation.ts';
import { getReply } from './get-reply.ts';
import { getRunFile } from './get-run-file.ts';
import { getRun } from './get-run.ts';
import { listAutomationHistory } from './list-automation-history.ts';
import { listAutomations } from './list-automations.ts';
import { listRuns } from './list-runs.ts';
import { markReviewed } from './mark-reviewed.ts';
import { previewSteps } from './preview-steps.ts';
import { replaceAutomation } from './replace-automation.ts';
import { retryRun } from './retry-run.ts';
import { runAutomation } from './run-automation.ts';

function ifSwitchedOn<Own extends Call, Input, Output>(
  handle: (call: Own, input: Input) => Promise<Output> | Output,
): (call: Own, input: Input) => Promise<Output> {
  return async (call, input) => {
    await requireAutomationsOn(call.runtime);
    return handle(call, input);
  };
}

export const handler = serveApi<'automations'>({
  askQuestion: ifSwitchedOn(askQuestion),
  createAutomation: ifSwitchedOn(createAutomation),
  deleteAutomation: ifSwitchedOn(deleteAutomation),
  getAutomation: ifSwitchedOn(getAutomation),
  getAutomationServices: ifSwitchedOn(getAutomationServices),
  getReply: ifSwitchedOn(getReply),
  getRun: ifSwitchedOn(getRun),
  getRunFile: ifSwitchedOn(getRunFile),
  listAutomationHistory: ifSwitchedOn(listAutomationHistory),
  listAutomations: ifSwitchedOn(listAutomations),
  listRuns: ifSwitchedOn(listRuns),
  markReviewed,
  previewSteps: ifSwitchedOn(previewSteps),
  replaceAutomation: ifSwitchedOn(replaceAutomation),
  retryRun: ifSwitchedOn(retryRun),
  runAutomation: ifSwitchedOn(runAutomation),
});
