import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const getAutomation: Handler<'getAutomation'> = ({ gate }, { id }) =>
  gate.openAutomation(id);
