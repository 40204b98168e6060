import { dailyLimitOf } from '#core/plans/limits.ts';
import { nextReset, quotaDay, quotaMonth } from '#core/plans/quota-day.ts';
import { HOUR_MS } from '#lambdas/domain/account/audio-hours.ts';
import { limitsOfUser } from '#lambdas/domain/account/plans.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { meteredMs } from '#lambdas/store/audio-hours.ts';
import { usedOnDay } from '#lambdas/store/quota.ts';
import { getTotals } from '#lambdas/store/totals.ts';

const ESTIMATED_MINUTES_EACH = 5;

export const getUsage: Handler<'getUsage'> = async ({ runtime, gate }, { workspaceId }) => {
  const userId = workspaceId
    ? (await gate.openWorkspace(workspaceId)).workspace.user_id
    : gate.actorId;
  const now = new Date();
  const [limits, totals, count, monthMs] = await Promise.all([
    limitsOfUser(runtime, userId),
    getTotals(runtime, userId),
    usedOnDay(runtime, userId, quotaDay(now)),
    meteredMs(runtime, { userId, month: quotaMonth(now) }),
  ]);
  const dailyLimit = dailyLimitOf(limits);
  return {
    count,
    resetTime: nextReset(now).toISOString(),
    isUnlimited: dailyLimit === null,
    limits: { ...limits, daily_transcription_limit: dailyLimit },
    storage_used_bytes: totals.stored_bytes,
    storage_reserved_bytes: totals.reserved_bytes,
    audio_hours_this_month: monthMs / HOUR_MS,
    estimated_minutes: totals.transcriptions * ESTIMATED_MINUTES_EACH,
  };
};
