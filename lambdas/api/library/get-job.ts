import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const getJob: Handler<'getJob'> = ({ gate }, { id }) => gate.openJob(id);
