import { ulid } from 'ulid';
import { ApiError } from '#core/api/errors.ts';
import { MAX_AUTOMATIONS } from '#core/records/automation.ts';
import { requireTargets } from '#lambdas/domain/automations/automations.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { addAutomation, automationsOfUser } from '#lambdas/store/automations.ts';

export const createAutomation: Handler<'createAutomation'> = async (
  { runtime, gate },
  { workspace_id, ...settings },
) => {
  const { workspace } = await gate.openWorkspace(workspace_id);
  await requireTargets(runtime, workspace, settings);
  if ((await automationsOfUser(runtime, workspace.user_id)).length >= MAX_AUTOMATIONS) {
    throw new ApiError('TOO_MANY', `You can have at most ${MAX_AUTOMATIONS} automations.`);
  }
  const now = new Date().toISOString();
  const times = { created_at: now, updated_at: now };
  return addAutomation(runtime, { ...settings, ...workspace, ...times, id: ulid(), version: 0 });
};
