import { ApiError } from '#core/api/errors.ts';
import {
  type Automation,
  AUTOMATIONS_OFF,
  type AutomationSettings,
} from '#core/records/automation.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { areAutomationsOn } from '../../store/app-config.ts';
import { automationsOfUser, changeAutomation, getAutomation } from '../../store/automations.ts';
import { getFolders } from '../../store/folders.ts';
import { getWebhooks } from '../../store/webhooks.ts';
import type { WorkspaceRef } from '../../store/workspaces.ts';
import { pickFolder } from '../library/folders.ts';

export async function requireAutomationsOn(runtime: Runtime): Promise<void> {
  if (!(await areAutomationsOn(runtime))) throw new ApiError('FORBIDDEN', AUTOMATIONS_OFF);
}

export function orNotFound(automation: Automation | undefined): Automation {
  if (!automation) throw new ApiError('NOT_FOUND', 'Automation not found');
  return automation;
}

/** An automation serves only the files of its own workspace. */
export async function findAutomationFor(
  runtime: Runtime,
  { user_id, workspace_id }: WorkspaceRef,
  id: string,
): Promise<Automation> {
  await requireAutomationsOn(runtime);
  const automation = await getAutomation(runtime, { user_id, id });
  return orNotFound(automation?.workspace_id === workspace_id ? automation : undefined);
}

/** Its steps' folders and destinations may be gone while it is paused, so it can always be paused. */
export async function requireTargets(
  runtime: Runtime,
  workspace: WorkspaceRef,
  { folder_id, enabled, steps }: AutomationSettings,
): Promise<void> {
  const folders = await getFolders(runtime, workspace);
  if (folder_id !== null) pickFolder(folders, folder_id);
  if (!enabled) return;

  const webhooks = await getWebhooks(runtime, workspace.user_id);
  for (const [index, step] of steps.entries()) {
    const requireAmong = (known: { id: string }[], id: string | null, noun: string): void => {
      if (id === null || known.some((each) => each.id === id)) return;
      const message = `The ${noun} of step ${index + 1} was not found. Choose another.`;
      throw new ApiError('NOT_FOUND', message);
    };
    if (step.type === 'move') requireAmong(folders, step.folder_id, 'folder');
    if (step.type === 'send') requireAmong(webhooks, step.webhook_id, 'destination');
  }
}

/** Without their folder they would take in the whole workspace, which nobody asked for. */
export async function pauseAutomationsOfFolder(
  runtime: Runtime,
  userId: string,
  folder: { id: string | null; name: string },
): Promise<void> {
  const isInFolder = ({ folder_id }: Automation): boolean =>
    folder_id !== null && folder_id === folder.id;
  for (const automation of (await automationsOfUser(runtime, userId)).filter(isInFolder)) {
    await changeAutomation(runtime, automation, (current) =>
      isInFolder(current)
        ? { ...current, folder_id: null, enabled: false, deleted_folder: folder.name }
        : undefined,
    );
  }
}
