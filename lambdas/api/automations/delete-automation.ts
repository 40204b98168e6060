import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { removeAutomation } from '#lambdas/store/automations.ts';

export const deleteAutomation: Handler<'deleteAutomation'> = async ({ runtime, gate }, { id }) => {
  await removeAutomation(runtime, await gate.openAutomation(id));
  return { success: true };
};
