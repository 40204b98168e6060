import { ApiError } from '#core/api/errors.ts';
import { quotaDay } from '#core/plans/quota-day.ts';
import type { Account } from '#core/records/admin.ts';
import type { Person } from '#core/records/members.ts';
import type { Profile } from '#core/records/profile.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { StoredProfile } from '../../store/profiles.ts';
import { usedOnDay } from '../../store/quota.ts';
import { getTotals } from '../../store/totals.ts';

export function requireProfile(profile: StoredProfile | undefined): StoredProfile {
  if (!profile || profile.deletion_job) throw new ApiError('NOT_FOUND', 'User not found');
  return profile;
}

/** With the counts that are kept elsewhere. An endpoint's schema picks what its caller sees. */
export async function presentProfile(
  runtime: Runtime,
  profile: StoredProfile,
): Promise<Omit<Profile, 'is_admin'> & Account> {
  const [totals, usedToday] = await Promise.all([
    getTotals(runtime, profile.id),
    usedOnDay(runtime, profile.id, quotaDay(new Date())),
  ]);
  return {
    ...profile,
    ...profile.preferences,
    is_subscribed: profile.stripe_subscription !== null,
    daily_limit: usedToday,
    storage_used_bytes: totals.stored_bytes,
    total_transcriptions: totals.transcriptions,
    total_transcription_seconds: totals.transcribed_ms / 1000,
  };
}

/** Guests see it too, so it never holds the whole address. */
export function personOf({ id, email, preferences }: StoredProfile): Person {
  return { id, name: preferences.display_name || email.replace(/@[^@]*$/, '') };
}
