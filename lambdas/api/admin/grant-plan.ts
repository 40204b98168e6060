import { ApiError } from '#core/api/errors.ts';
import { NEVER } from '#core/plans/catalogue.ts';
import { changePlan, FREE } from '#lambdas/domain/account/plan-changes.ts';
import { presentProfile, requireProfile } from '#lambdas/domain/account/profiles.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { removePlanRequest } from '#lambdas/store/admin-lists.ts';

export const grantPlan: Handler<'grantPlan'> = async (
  { runtime },
  { userId, plan_type, plan_end = NEVER },
) => {
  const end = new Date(plan_end);
  if (end <= new Date())
    throw new ApiError('INVALID_REQUEST', "A plan's end must be in the future.");
  const terms = plan_type === 'free' ? FREE : { ...FREE, plan_type, plan_end: end.toISOString() };

  const profile = await changePlan(runtime, userId, ({ stripe_subscription }) => {
    if (stripe_subscription) {
      throw new ApiError('WRONG_STATE', 'This user pays through Stripe. Change the plan there.');
    }
    return { ...terms, reason: 'set by an admin' };
  });
  await removePlanRequest(runtime, userId);
  return presentProfile(runtime, requireProfile(profile));
};
