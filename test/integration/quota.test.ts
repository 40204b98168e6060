import { describe, expect, it } from 'vitest';
import { quotaDay } from '#core/plans/quota-day.ts';
import { handler as dailyReset } from '#lambdas/schedules/daily-reset.ts';
import { changeProfile } from '#lambdas/store/profiles.ts';
import { chargeDay, refundDay, usedOnDay } from '#lambdas/store/quota.ts';
import { changeTotals } from '#lambdas/store/totals.ts';
import { silence } from '#test/support/media-sounds.ts';
import { make } from '#test/support/media.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { scheduledAt } from '#test/support/storage.ts';
import { eventually } from '#test/support/user.ts';
import { expectRefusal, outcomesOf, useApp } from './support/harness.ts';

const app = await useApp();
const MB = 1_000_000;
const times = <Value>(length: number, make: () => Value) => Array.from({ length }, make);

describe('the daily count', () => {
  it('admits exactly ten of fifty that start at once', async () => {
    const user = await app.signUp();
    const outcomes = await outcomesOf(times(50, () => user.start()));
    expect(outcomes).toEqual([...times(40, () => 'DAILY_LIMIT_REACHED'), ...times(10, () => 'ok')]);
    expect((await user.api('getUsage', {})).count).toBe(10);
    expect((await user.api('listTranscriptions', {})).total).toBe(10);
    await expectRefusal(user.start(), 'DAILY_LIMIT_REACHED', 'Daily limit reached');
  });

  it('admits none where it is nought', async () => {
    const charge = { userId: 'nobody', day: '2026-01-01', transcriptionId: 'first', attempt: 1 };
    expect(await chargeDay(app.runtime, charge, 0)).toBe(false);
  });

  it('is refunded once, however many ways a transcription is ended', async () => {
    const user = await app.signUp();
    const [{ id }] = await Promise.all([user.start(), user.start()]);
    await Promise.allSettled([
      user.api('cancelTranscription', { id }),
      user.api('startTranscription', { transcriptionId: id, upload_error: 'Upload aborted.' }),
      user.api('deleteTranscription', { transcriptionId: id }),
    ]);
    expect((await user.api('getUsage', {})).count).toBe(1);
  });

  it("isn't refunded for deleting a finished one", async () => {
    const user = await app.signUp();
    const { id } = await seedTranscription(app, user);
    await user.api('deleteTranscription', { transcriptionId: id });
    expect(await user.api('getUsage', {})).toMatchObject({ count: 1, storage_used_bytes: 0 });
  });

  it('is refunded to the day that was charged, and a refund turns a late charge away', async () => {
    const { runtime } = app;
    const charge = { userId: 'someone', day: '2026-01-01', transcriptionId: 'a', attempt: 1 };
    await chargeDay(runtime, { ...charge, day: quotaDay(new Date()), transcriptionId: 'b' }, 10);
    await refundDay(runtime, charge);

    expect(await chargeDay(runtime, charge, 10)).toBe(false);
    expect(await usedOnDay(runtime, 'someone', charge.day)).toBe(0);
    expect(await usedOnDay(runtime, 'someone', quotaDay(new Date()))).toBe(1);
  });
});

describe('a plan', () => {
  it('has the free limits from its end, and is free after the daily reset', async () => {
    const user = await app.signUp({ plan: 'pro' });
    expect((await user.api('getUsage', {})).isUnlimited).toBe(true);

    const plan_end = new Date(Date.now() - 1000).toISOString();
    await changeProfile(app.runtime, user.id, (profile) => ({ ...profile, plan_end }));
    expect((await user.api('getUsage', {})).limits.plan_type).toBe('free');
    await dailyReset.withEnvironment(await app.environmentOf('schedules/daily-reset'))(
      scheduledAt(new Date()),
    );
    expect((await user.api('getProfile', {})).plan_type).toBe('free');
  });

  it('turns away what is declared too long or too large, at no cost', async () => {
    const user = await app.signUp();
    await expectRefusal(user.start({ duration_seconds: 1900 }), 'FILE_TOO_LONG', /30 minutes/);
    await expectRefusal(user.start({ fileSize: 101 * MB }), 'FILE_TOO_LARGE', /100 MB/);
    const { id } = await user.start();
    await expectRefusal(user.api('beginUpload', { id, size: 101 * MB }), 'FILE_TOO_LARGE');
    expect((await user.api('getUsage', {})).count).toBe(0);
  });

  it('goes by the length that is measured, whatever was declared', async () => {
    const user = await app.signUp();
    const channels = [silence(31 * 60_000)];
    const path = make({ format: 'flac', tracks: [{ codec: 'flac', channels }] });
    const record = await user.transcribe(path, { duration_seconds: 5 });
    expect(record).toMatchObject({
      status: 'failed',
      error_message: expect.stringMatching(/30 min/),
    });
    await eventually(async () => (await user.api('getUsage', {})).count === 0);
  });

  it('reserves storage for no more racing uploads than fit', async () => {
    const user = await app.signUp();
    const records = await Promise.all(times(4, () => user.start()));
    const begun = records.map(({ id }) => user.api('beginUpload', { id, size: 40 * MB }));
    expect(await outcomesOf(begun)).toEqual(['STORAGE_FULL', 'STORAGE_FULL', 'ok', 'ok']);
    expect(await user.api('getUsage', {})).toMatchObject({
      count: 2,
      storage_reserved_bytes: 80 * MB,
    });

    await user.api('bulkDeleteTranscriptions', { transcriptionIds: records.map(({ id }) => id) });
    expect(await user.api('getUsage', {})).toMatchObject({ count: 0, storage_reserved_bytes: 0 });
  });
});

it('stores no totals that it could not read back', async () => {
  const user = await app.signUp();
  const overdrawn = changeTotals(app.runtime, user.id, (totals) => ({
    ...totals,
    amounts: { ...totals.amounts, stored_bytes: -1 },
  }));
  await expect(overdrawn).rejects.toThrow('stored_bytes');
  expect((await user.api('getUsage', {})).storage_used_bytes).toBe(0);
});
