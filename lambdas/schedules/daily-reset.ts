import type { ScheduledEvent } from 'aws-lambda';
import { planInForce } from '#core/plans/limits.ts';
import { nextReset, quotaDay } from '#core/plans/quota-day.ts';
import { changePlan, FREE } from '../domain/account/plan-changes.ts';
import { defineFunction } from '../runtime/define-function.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { addEntry } from '../store/ledger.ts';
import { usersWhosePlanEnded } from '../store/profiles.ts';
import { closeDay, openDaysBefore, usedOnDay, type UsersDay } from '../store/quota.ts';
import { allOf, forEachInTurn } from './for-each.ts';

/** A renewal reaches us a little after the period's end, which is no reason to end the plan. */
const RENEWAL_MARGIN_MS = 24 * 3600_000;

async function enterReset(runtime: Runtime, { userId, day }: UsersDay): Promise<void> {
  const credits = await usedOnDay(runtime, userId, day);
  if (credits > 0) {
    await addEntry(runtime, userId, day, {
      kind: 'daily_reset',
      at: nextReset(new Date(day)).toISOString(),
      day,
      credits,
      description: 'A new day',
      transcription_id: null,
    });
  }
  await closeDay(runtime, { userId, day });
}

function endIfExpired(runtime: Runtime, userId: string, now: Date): Promise<unknown> {
  return changePlan(runtime, userId, (profile) => {
    const asOf = new Date(now.getTime() - (profile.auto_renew ? RENEWAL_MARGIN_MS : 0));
    if (planInForce(profile, asOf) !== 'free') return undefined;
    // Stripe may still collect, and its event then brings the plan back.
    return { ...FREE, stripe_subscription: profile.stripe_subscription, reason: 'the plan ended' };
  });
}

/**
 * Writes the reset into the ledger, and moves expired plans to free. No limit waits for this:
 * counts are kept by date, and a plan's end is checked on every request.
 */
export const handler = defineFunction(async (runtime, { time }: ScheduledEvent) => {
  const now = new Date(time);
  await allOf([
    forEachInTurn(runtime, openDaysBefore(runtime, quotaDay(now)), (day) =>
      enterReset(runtime, day),
    ),
    forEachInTurn(runtime, usersWhosePlanEnded(runtime, now), (id) =>
      endIfExpired(runtime, id, now),
    ),
  ]);
});
