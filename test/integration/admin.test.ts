import { describe, expect, it, onTestFinished } from 'vitest';
import { DEFAULT_LIMITS } from '#core/plans/limits.ts';
import { type AppConfig, DEFAULT_CONFIG } from '#core/records/app-config.ts';
import { fixture } from '#test/support/fixture.ts';
import { save } from '#test/support/media.ts';
import { testModel } from '#test/support/model.ts';
import { minutesFromNow } from '#test/support/storage.ts';
import { eventually } from '#test/support/user.ts';
import { expectRefusal, outcomesOf, useApp } from './support/harness.ts';

const SECONDS_AS_HOURS = 1 / 3600;

const model = await testModel();
const app = await useApp({ env: { CUEWRIGHT_FIRST_ADMIN: '*' } });
const admin = await app.signUp();

async function configure(changes: Partial<AppConfig>) {
  await admin.api('updateAppConfig', changes);
  onTestFinished(async () => {
    await admin.api('updateAppConfig', { ...DEFAULT_CONFIG, monthly_audio_hours: null });
  });
}

async function limitFree(changes: Partial<typeof DEFAULT_LIMITS.free>) {
  await admin.api('setUploadLimits', { ...DEFAULT_LIMITS.free, ...changes });
  onTestFinished(async () => void (await admin.api('setUploadLimits', DEFAULT_LIMITS.free)));
}

describe('accounts', () => {
  it('are found by part of their address, and granted the plan that they asked for', async () => {
    const user = await app.signUp();
    await user.api('requestPlan', { plan_type: 'pro' });
    expect(await user.api('getBilling', {})).toMatchObject({
      takesPayments: false,
      requestedPlan: 'pro',
    });
    await expectRefusal(user.api('startCheckout', { plan_type: 'pro' }), 'WRONG_STATE');
    expect((await admin.api('getInbox', {})).planRequests).toMatchObject([{ email: user.email }]);

    const { users } = await admin.api('findAccounts', {
      search: user.email.slice(5, 13).toUpperCase(),
    });
    expect(users).toMatchObject([{ id: user.id, plan_type: 'free' }]);
    const plan_end = minutesFromNow(60).toISOString();
    await admin.api('grantPlan', { userId: user.id, plan_type: 'pro', plan_end });

    expect((await user.api('getUsage', {})).isUnlimited).toBe(true);
    expect((await admin.api('getInbox', {})).planRequests).toEqual([]);
    expect((await user.api('listCreditHistory', {})).entries).toMatchObject([
      { kind: 'plan_change' },
    ]);
    const later = await admin.api('findAccounts', { after: user.email });
    expect(later.users.every(({ email }) => email > user.email)).toBe(true);
  });

  it('are shut out while they are disabled', async () => {
    const user = await app.signUp();
    await admin.api('setDisabled', { userId: user.id, disabled: true });
    await expectRefusal(user.api('getProfile', {}), 'FORBIDDEN', /disabled/);
    await expect(user.signIn()).rejects.toThrow(/disabled/);

    await admin.api('setDisabled', { userId: user.id, disabled: false });
    expect((await user.signIn()).token).not.toBe('');
  });

  it("can't leave the site without its admin", async () => {
    await expectRefusal(
      admin.api('setDisabled', { userId: admin.id, disabled: true }),
      'WRONG_STATE',
    );
    await expectRefusal(admin.api('deleteAccount', { email: admin.email }), 'WRONG_STATE');
  });
});

describe('settings', () => {
  it("make a plan's row decide", async () => {
    const user = await app.signUp();
    await limitFree({ daily_transcription_limit: 1 });
    expect(await outcomesOf([user.start(), user.start()])).toEqual(['DAILY_LIMIT_REACHED', 'ok']);
    expect((await user.api('listUploadLimits', {})).limits[0]?.daily_transcription_limit).toBe(1);
  });

  it('limit sign-up to some domains, or close it', async () => {
    await configure({ sign_up: 'domains', sign_up_domains: ['example.org'] });
    await expect(app.signUp()).rejects.toThrow(/only its organisation/);
    await configure({ sign_up_domains: ['@Example.com'] });
    expect((await app.signUp()).id).not.toBe('');
    await configure({ sign_up: 'closed' });
    await expect(app.signUp()).rejects.toThrow(/not taking new accounts/);
  });

  it("refuse everyone's writes but an admin's in maintenance, while work goes on", async () => {
    const user = await app.signUp();
    const running = await user.upload(save('Not media.', 'notes.mp3'));
    await configure({ maintenance_mode: true });

    await expect(user.start()).rejects.toMatchObject({ code: 'MAINTENANCE', status: 503 });
    expect((await user.finished(running)).error_message).toMatch(/audio/);
    expect((await user.api('listAppConfig', {})).config).toContainEqual({
      key: 'maintenance_mode',
      value: true,
    });
    expect((await admin.start()).status).toBe('uploading');
    expect(await user.api('signOut', {})).toEqual({ success: true });
  });
});

describe.skipIf(!model)('monthly caps', () => {
  it("hold a user to their plan's, by the length that is measured", async () => {
    await limitFree({ monthly_audio_hours: 15 * SECONDS_AS_HOURS });
    const user = await app.signUp();
    const transcribe = () => user.transcribe(fixture('speech.mp3'), { duration_seconds: 1 });

    expect((await transcribe()).status).toBe('completed');
    expect((await transcribe()).error_message).toMatch(/hours of audio a month/);
    await expectRefusal(user.start({ duration_seconds: 9 }), 'MONTHLY_LIMIT_REACHED');
    await eventually(async () => (await user.api('getUsage', {})).count === 1);
  });

  it("hold everyone to the site's, at no cost to their own", async () => {
    const { hoursThisMonth } = await admin.api('getAdminConfig', {});
    await configure({ monthly_audio_hours: hoursThisMonth + 5 * SECONDS_AS_HOURS });
    const user = await app.signUp({ plan: 'pro' });
    const record = await user.transcribe(fixture('speech.mp3'));

    expect(record.error_message).toMatch(/This site has used its hours/);
    expect((await user.api('getUsage', {})).audio_hours_this_month).toBe(0);
    const failure = await eventually(async () =>
      (await admin.api('listWork', {})).failed.find(({ id }) => id === record.id),
    );
    expect(failure).toMatchObject({ email: user.email, detail: record.error_message });
  });
});

it('lists running work, and stops it', async () => {
  const user = await app.signUp();
  const { id } = await user.upload(fixture('conversation.mp3'));
  expect((await admin.api('listWork', {})).running).toMatchObject([{ id, email: user.email }]);
  await admin.api('stopTranscription', { userId: user.id, id });
  expect((await user.finished({ id })).error_message).toBe('Stopped by an admin');
});

describe('the inbox', () => {
  it('takes a few contact messages an hour from one address', async () => {
    const message = { name: 'Test', email: 'visitor@example.com', message: '<b>Hello</b>' };
    const sent = await outcomesOf(
      [1, 2, 3, 4, 5, 6, 7].map(() => admin.api('sendContactMessage', message)),
    );
    expect(sent).toContain('RATE_LIMITED');

    const [newest, ...rest] = (await admin.api('getInbox', {})).messages;
    expect(newest).toMatchObject(message);
    await admin.api('deleteContactMessage', { id: newest?.id ?? '' });
    expect((await admin.api('getInbox', {})).messages).toEqual(rest);
  });

  it('publishes only the very review that was approved, without its address', async () => {
    const user = await app.signUp();
    const write = (text: string) => user.api('writeReview', { author: 'Test', rating: 4, text });
    const waiting = async () => ({
      ...(await admin.api('getInbox', {})).reviews[0],
      userId: user.id,
    });
    const published = async () => (await user.api('listReviews', {})).reviews;

    await write('First');
    const read = await waiting();
    await write('Second');
    await expectRefusal(admin.api('approveReview', read), 'WRONG_STATE');
    expect(await published()).toEqual([]);

    await admin.api('approveReview', await waiting());
    const raw = await (await fetch(`${app.origin}/api/reviews`)).text();
    expect([raw.includes('Second'), raw.includes(user.email)]).toEqual([true, false]);
    await write('Third');
    expect(await published()).toEqual([]);
  });
});

it('names what is not set up', async () => {
  const { checks } = await admin.api('runChecks', {});
  expect(checks).toContainEqual({ name: 'Site address', state: 'ok', detail: app.origin });
  for (const name of ['Payments', 'Language model', 'Operator']) {
    expect(checks).toContainEqual(expect.objectContaining({ name, state: 'off' }));
  }
});
