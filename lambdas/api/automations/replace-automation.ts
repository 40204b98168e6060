import { ApiError } from '#core/api/errors.ts';
import { orNotFound, requireTargets } from '#lambdas/domain/automations/automations.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeAutomation } from '#lambdas/store/automations.ts';

export const replaceAutomation: Handler<'replaceAutomation'> = async (
  { runtime, gate },
  { id, version, ...settings },
) => {
  const before = await gate.openAutomation(id);
  const automation = await changeAutomation(runtime, before, async (current) => {
    if (version !== undefined && version !== current.version) {
      throw new ApiError('WRONG_STATE', 'This automation has been changed somewhere else.');
    }
    await requireTargets(runtime, current, settings);
    const hasNewScope = settings.enabled || settings.folder_id !== null;
    return { ...current, ...settings, ...(hasNewScope && { deleted_folder: undefined }) };
  });
  return orNotFound(automation);
};
