import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { quotaDay } from '#core/plans/quota-day.ts';
import { handler as runJob } from '#lambdas/jobs/run.ts';
import { handler as dailyReset } from '#lambdas/schedules/daily-reset.ts';
import { changeJob } from '#lambdas/store/jobs.ts';
import { chargeDay, usedOnDay } from '#lambdas/store/quota.ts';
import { readSharePointer } from '#lambdas/store/shares.ts';
import { collect, queryItems } from '#lambdas/store/table.ts';
import { changeRecord } from '#lambdas/store/transcriptions.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { listen } from '#test/support/sockets.ts';
import { keysWith, minutesFromNow, scheduledAt, sweepAfter } from '#test/support/storage.ts';
import { eventually, type User } from '#test/support/user.ts';
import { download, expectRefusal, jobEnd, useApp } from './support/harness.ts';

const DAY_MINUTES = 24 * 60;

const app = await useApp();
const resetEnvironment = await app.environmentOf('schedules/daily-reset');
const resetAfter = (minutes: number) =>
  dailyReset.withEnvironment(resetEnvironment)(scheduledAt(minutesFromNow(minutes)));

async function historyOf(user: User) {
  const { entries } = await user.api('listCreditHistory', {});
  return entries.map(({ kind, credits }) => `${kind} ${credits}`);
}

it('keeps a name and defaults, and takes no plan or count from the client', async () => {
  const user = await app.signUp();
  const transcription_defaults = {
    language: 'de',
    mode: 'accurate',
    diarize: true,
    speaker_count: 2,
  } as const;
  const lies = { plan_type: 'enterprise', plan_end: '2999-01-01T00:00:00Z', is_admin: true };
  await user.api('updateProfile', { transcription_defaults });
  await user.api('updateProfile', { display_name: ' Ана ', ...lies });

  expect(await user.api('getProfile', {})).toMatchObject({
    display_name: 'Ана',
    transcription_defaults,
    plan_type: 'free',
    is_admin: false,
  });
});

describe('the credit history', () => {
  it('has each charge, refund and reset once, however often they are run', async () => {
    const user = await app.signUp();
    await seedTranscription(app, user);
    const { id } = await user.start();
    await user.api('cancelTranscription', { id });
    await user.api('deleteTranscription', { transcriptionId: id });
    await sweepAfter(app, 1);
    await resetAfter(0);
    expect(await historyOf(user)).toEqual(['refund 1', 'charge -1', 'charge -1']);

    await Promise.all([resetAfter(DAY_MINUTES), resetAfter(3 * DAY_MINUTES)]);
    expect(await historyOf(user)).toEqual(['daily_reset 1', 'refund 1', 'charge -1', 'charge -1']);
    const { days } = await user.api('listDailyUse', {});
    expect([days.length, days.at(-1)?.count, days[0]?.count]).toEqual([30, 1, 0]);
  });

  it('refunds a failure after midnight to the day before', async () => {
    const user = await app.signUp();
    const record = await user.start();
    const yesterday = quotaDay(minutesFromNow(-DAY_MINUTES));
    await chargeDay(
      app.runtime,
      { userId: user.id, day: yesterday, transcriptionId: record.id, attempt: 1 },
      10,
    );
    await changeRecord(app.runtime, record, (current) => ({ ...current, charged_day: yesterday }));

    const failure = { transcriptionId: record.id, upload_error: 'Upload failed' };
    await Promise.all([1, 2].map(() => user.api('startTranscription', failure)));
    expect(await usedOnDay(app.runtime, user.id, yesterday)).toBe(0);
    expect((await user.api('getUsage', {})).count).toBe(1);
    expect((await user.api('listCreditHistory', {})).entries[0]).toMatchObject({
      kind: 'refund',
      day: yesterday,
    });
  });

  it('is paged, and is downloaded whole with names that stay text', async () => {
    const user = await app.signUp({ plan: 'pro' });
    await user.start({ fileName: '=1+1, "x".mp3' });
    await Promise.all(Array.from({ length: 26 }, () => user.start()));

    const second = await user.api('listCreditHistory', { page: 2 });
    expect([second.total, second.entries.length]).toEqual([27, 2]);
    const lines = (await download(await user.api('exportCreditHistory', {}))).trim().split('\r\n');
    expect(lines).toHaveLength(28);
    expect(lines.at(-1)).toContain(`,charge,-1,"'=1+1, ""x""",`);
  });
});

it('exports all of the data', async () => {
  const user = await app.signUp();
  const file = await seedTranscription(app, user, { fileName: 'a/b.mp3', text: 'Mine.' });
  const id = file.workspace_id;
  const { token } = await user.api('createShareLink', { id: file.id });
  await user.api('sendContactMessage', { name: 'A', email: user.email, message: 'Hello.' });
  await user.api('createFolder', { id, name: 'Calls' });
  await user.start({ fileName: 'unfinished.mp3' });
  const job = await jobEnd(user, await user.api('exportAccount', {}));

  const response = await fetch((await user.api('getZip', job)).url);
  const zip = unzipSync(new Uint8Array(await response.arrayBuffer()));
  const json = (name: string) => JSON.parse(strFromU8(zip[name] ?? new Uint8Array()));
  expect(json('account.json')).toMatchObject({
    email: user.email,
    contact_messages: [{ message: 'Hello.' }],
  });
  expect(json('share-links.json')).toMatchObject([{ token, file_name: 'a/b' }]);
  expect(json('workspaces.json')).toMatchObject([
    { name: 'personal', folders: [{ name: 'Calls' }] },
  ]);
  expect(json('transcriptions.json')).toMatchObject([
    { exported_as: 'transcripts/a／b' },
    { exported_as: null },
  ]);
  expect(json('transcripts/a／b.json').words[0].text).toBe('Mine.');
  expect(zip).toHaveProperty(['credit-history.csv']);
});

it('deletes the sign-in, every item and every object, and nothing of anyone else', async () => {
  const [user, other] = await Promise.all([app.signUp(), app.signUp()]);
  const kept = await seedTranscription(app, other);
  const { token } = await user.api('createShareLink', await seedTranscription(app, user));
  await user.api('beginUpload', { id: (await user.start()).id, size: 30_000_000 });
  await user.api('writeReview', { author: 'A', rating: 3, text: 'Written by a test.' });
  await user.api('exportCreditHistory', {});
  await user.api('sendContactMessage', {
    name: 'A',
    email: user.email.toUpperCase(),
    message: 'Hi.',
  });
  await user.api('createApiKey', { name: 'Mine' }, { idempotencyKey: 'once' });
  await jobEnd(user, await user.api('exportAccount', {}));
  await user.transcribe(new Uint8Array(100));
  await listen(app, user);
  const itemKeys = async () =>
    (await collect(queryItems(app.runtime, { table: 'USERS_TABLE', pk: user.id }))).map(
      (item) => (item as { sk: string }).sk,
    );

  await expectRefusal(user.api('deleteAccount', { email: other.email }), 'INVALID_REQUEST');
  await user.api('deleteAccount', { email: user.email.toUpperCase() });
  await expectRefusal(user.api('getProfile', {}), 'NOT_AUTHENTICATED');

  const [jobKey = ''] = await eventually(async () => (await itemKeys()).length === 1 && itemKeys());
  await expect(user.signIn()).rejects.toMatchObject({ name: 'NotAuthorizedException' });
  await expectRefusal(user.api('getProfile', {}), 'NOT_AUTHENTICATED');
  expect(await keysWith(app, user.id)).toEqual([]);
  expect(await readSharePointer(app.runtime, token)).toBeUndefined();
  expect((await other.transcriptOf(kept)).words).not.toEqual([]);

  const job = { user_id: user.id, id: jobKey.replace('job#', '') };
  const created_at = minutesFromNow(-61).toISOString();
  await changeJob(app.runtime, job, (current) => ({ ...current, created_at }));
  await runJob.withEnvironment(await app.environmentOf('jobs/run'))(job);
  expect(await itemKeys()).toEqual([]);

  // The job's own execution is still in its hour of waiting, which the line above has skipped.
  const mentions = () =>
    readdirSync(app.dataDir, { recursive: true, withFileTypes: true })
      // LevelDB's manifest can name the first or last key of an old file, until the next start.
      .filter((entry) => entry.isFile() && !entry.name.startsWith('MANIFEST-'))
      .map(({ parentPath, name }) => join(parentPath, name))
      .filter((path) => {
        const text = `${path} ${readFileSync(path, 'latin1')}`.toLowerCase();
        const isOwnExecution = text.includes('"running"') && text.includes(job.id.toLowerCase());
        return !isOwnExecution && (text.includes(user.id) || text.includes(user.email));
      });
  await expect.poll(mentions, { timeout: 150_000, interval: 1000 }).toEqual([]);
});
