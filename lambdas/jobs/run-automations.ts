import type { TypesRunBy } from '../domain/work/job-table.ts';
import { automationRun } from './automations/automation-run.ts';
import { modelChat } from './automations/model-chat.ts';
import { defineRunner } from './define-runner.ts';
import { outline } from './kinds/outline.ts';
import { translation } from './kinds/translation.ts';

export const handler = defineRunner<TypesRunBy<'run-automations'>>({
  automation_run: automationRun,
  model_chat: modelChat,
  outline,
  translation,
});
