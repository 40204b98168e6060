// A profile and the ledger can't be written together. So the profile keeps its last change of
// plan, and that is copied to the ledger after it, before the next, and whenever the ledger is read.
import { PLANS } from '#core/plans/catalogue.ts';
import { quotaDay } from '#core/plans/quota-day.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { addEntry } from '../../store/ledger.ts';
import { changeProfile, type StoredProfile } from '../../store/profiles.ts';

export type PlanTerms = Pick<
  StoredProfile,
  'plan_type' | 'plan_end' | 'auto_renew' | 'stripe_subscription'
>;

export interface PlanChange extends PlanTerms {
  /** For the ledger, such as `granted by an admin`. */
  reason: string;
}

export const FREE: PlanTerms = {
  plan_type: 'free',
  plan_end: null,
  auto_renew: false,
  stripe_subscription: null,
};

export async function enterPlanChange(runtime: Runtime, profile: StoredProfile): Promise<void> {
  if (!profile.last_plan_change) return;
  const { at, description } = profile.last_plan_change;
  await addEntry(runtime, profile.id, at, {
    kind: 'plan_change',
    at,
    day: quotaDay(new Date(at)),
    credits: 0,
    description,
    transcription_id: null,
  });
}

function withPlan(profile: StoredProfile, { reason, ...terms }: PlanChange): StoredProfile {
  if (terms.plan_type === profile.plan_type) return { ...profile, ...terms };
  const at = new Date().toISOString();
  const description = `${PLANS[profile.plan_type].name} to ${PLANS[terms.plan_type].name}: ${reason}`;
  const plan_start = terms.plan_type === 'free' ? null : at;
  return { ...profile, ...terms, plan_start, last_plan_change: { at, description } };
}

/** The only way that a plan changes. `decide` runs again if the profile changes meanwhile. */
export async function changePlan(
  runtime: Runtime,
  userId: string,
  decide: (profile: StoredProfile) => PlanChange | undefined | Promise<PlanChange | undefined>,
): Promise<StoredProfile | undefined> {
  const changed = await changeProfile(runtime, userId, async (profile) => {
    const change = await decide(profile);
    if (change) await enterPlanChange(runtime, profile);
    return change && withPlan(profile, change);
  });
  if (changed) await enterPlanChange(runtime, changed);
  return changed;
}
