import { planInForce, PRIVATE_LIMITS, type UploadLimits } from '#core/plans/limits.ts';
import { isPrivate } from '#lambdas/store/app-config.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getLimits } from '../../store/limits.ts';
import { getProfile, type StoredProfile } from '../../store/profiles.ts';

export async function limitsFor(
  runtime: Runtime,
  profile: StoredProfile,
): Promise<Required<UploadLimits>> {
  if (await isPrivate(runtime)) return PRIVATE_LIMITS;
  return getLimits(runtime, planInForce(profile, new Date()));
}

/** For work that has no caller at hand. A failed read throws: it never means the free plan. */
export async function limitsOfUser(
  runtime: Runtime,
  userId: string,
): Promise<Required<UploadLimits>> {
  const profile = await getProfile(runtime, userId);
  if (!profile) throw new Error(`User ${userId} has no profile`);
  return limitsFor(runtime, profile);
}
