import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getLimits, setLimits } from '#lambdas/store/limits.ts';

export const setUploadLimits: Handler<'setUploadLimits'> = async ({ runtime }, given) => {
  // A client that knows nothing of renders leaves their limits as they are.
  const limits = { ...(await getLimits(runtime, given.plan_type)), ...given };
  await setLimits(runtime, limits);
  return limits;
};
