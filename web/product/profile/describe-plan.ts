import { NEVER, PLANS } from '#core/plans/catalogue.ts';
import type { Profile } from '#core/records/profile.ts';
import { formatDate } from '#web/shared/lib/format.ts';

/** `Pro, renews on Mar 4, 2027` */
export function describePlan(
  profile: Pick<Profile, 'plan_type' | 'plan_end' | 'auto_renew'>,
): string {
  const { plan_type, plan_end, auto_renew } = profile;
  const { name } = PLANS[plan_type];
  if (plan_type === 'free' || plan_end === null || plan_end === NEVER) return name;
  if (Date.parse(plan_end) <= Date.now()) return `${name}, ended on ${formatDate(plan_end)}`;
  return `${name}, ${auto_renew ? 'renews' : 'ends'} on ${formatDate(plan_end)}`;
}
