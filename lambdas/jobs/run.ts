import { automationRun } from './automations/automation-run.ts';
import { modelChat } from './automations/model-chat.ts';
import { defineLightRunner } from './define-runner.ts';
import { accountDeletion } from './kinds/account-deletion.ts';
import { folderDeletion } from './kinds/folder-deletion.ts';
import { webhookDelivery } from './kinds/webhook-delivery.ts';
import { workspaceDeletion } from './kinds/workspace-deletion.ts';

export const handler = defineLightRunner({
  account_deletion: accountDeletion,
  automation_run: automationRun,
  folder_deletion: folderDeletion,
  model_chat: modelChat,
  webhook_delivery: webhookDelivery,
  workspace_deletion: workspaceDeletion,
});
