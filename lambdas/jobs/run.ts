import type { TypesRunBy } from '../domain/work/job-table.ts';
import { automationStart } from './automations/automation-start.ts';
import { defineRunner } from './define-runner.ts';
import { accountDeletion } from './kinds/account-deletion.ts';
import { folderDeletion } from './kinds/folder-deletion.ts';
import { webhookDelivery } from './kinds/webhook-delivery.ts';
import { workspaceDeletion } from './kinds/workspace-deletion.ts';

export const handler = defineRunner<TypesRunBy<'run'>>({
  account_deletion: accountDeletion,
  automation_start: automationStart,
  folder_deletion: folderDeletion,
  webhook_delivery: webhookDelivery,
  workspace_deletion: workspaceDeletion,
});
