import { z } from 'zod';
import { Amount, Count } from '../records/common.ts';

export const PlanType = z.enum(['free', 'pro', 'enterprise']);
export type PlanType = z.infer<typeof PlanType>;

/** Plan sizes are decimal. */
export const MB = 1_000_000;

/** An account's renders of the last few days are one stored item. */
const MOST_RENDERS_A_DAY = 200;
/** A longer video would not fit a function's disk, nor its sound one of its runs. */
const MOST_RENDER_MINUTES = 240;

/** Each change to a file is pushed to every member. */
const MOST_MEMBERS = 100;

export const UploadLimits = z.object({
  plan_type: PlanType,
  daily_transcription_limit: z.number().int().nonnegative().nullable(),
  max_duration_minutes: Amount.positive(),
  max_file_bytes: z.number().int().positive(),
  storage_bytes: z.number().int().positive(),
  monthly_audio_hours: Amount.nullable().default(null),
  daily_render_limit: Count.max(MOST_RENDERS_A_DAY).optional(),
  max_render_minutes: Amount.positive().max(MOST_RENDER_MINUTES).optional(),
  max_members: Count.max(MOST_MEMBERS).optional().describe('Of each workspace, besides its owner.'),
});
export type UploadLimits = z.infer<typeof UploadLimits>;

const FREE_TRANSCRIPTIONS_A_DAY = 10;

const PAID = {
  daily_transcription_limit: null,
  max_duration_minutes: 600,
  max_file_bytes: 5000 * MB,
  monthly_audio_hours: null,
  daily_render_limit: 30,
  max_render_minutes: MOST_RENDER_MINUTES,
};

/** The rows of a new installation. From then on the stored rows decide. */
export const DEFAULT_LIMITS: Record<PlanType, Required<UploadLimits>> = {
  free: {
    plan_type: 'free',
    daily_transcription_limit: FREE_TRANSCRIPTIONS_A_DAY,
    max_duration_minutes: 30,
    max_file_bytes: 100 * MB,
    storage_bytes: 100 * MB,
    monthly_audio_hours: null,
    daily_render_limit: 5,
    max_render_minutes: 10,
    max_members: 3,
  },
  pro: { plan_type: 'pro', ...PAID, storage_bytes: 5000 * MB, max_members: 20 },
  enterprise: { plan_type: 'enterprise', ...PAID, storage_bytes: 20_000 * MB, max_members: 50 },
};

/** A private site has no plans. What is left are the limits of the software itself. */
export const PRIVATE_LIMITS: Required<UploadLimits> = {
  ...DEFAULT_LIMITS.enterprise,
  storage_bytes: Number.MAX_SAFE_INTEGER,
  daily_render_limit: MOST_RENDERS_A_DAY,
  max_members: MOST_MEMBERS,
};

export function isPlan(limits: UploadLimits): boolean {
  return limits.storage_bytes !== PRIVATE_LIMITS.storage_bytes;
}

/** What a message says that a limit is of. */
export function limiterOf(limits: UploadLimits): 'Your plan' | 'This site' {
  return isPlan(limits) ? 'Your plan' : 'This site';
}

/** What the page shows when it can't load the rows. The server never uses these. */
export const FALLBACK_LIMITS: Record<PlanType, UploadLimits> = {
  free: { ...DEFAULT_LIMITS.free, daily_transcription_limit: 3 },
  pro: { ...DEFAULT_LIMITS.pro, max_duration_minutes: 120 },
  enterprise: { ...DEFAULT_LIMITS.enterprise, max_duration_minutes: 240 },
};

/** The plan whose limits apply: a paid plan counts until its end. */
export function planInForce(
  profile: { plan_type: PlanType; plan_end: string | null },
  now: Date,
): PlanType {
  const isPaidUp = profile.plan_end !== null && new Date(profile.plan_end) > now;
  return isPaidUp ? profile.plan_type : 'free';
}

/** Transcriptions a day, or null for any number. The free plan is never unlimited. */
export function dailyLimitOf(limits: UploadLimits): number | null {
  const whenEmpty = limits.plan_type === 'free' ? FREE_TRANSCRIPTIONS_A_DAY : null;
  return limits.daily_transcription_limit ?? whenEmpty;
}
