import { HeadObjectCommand } from '@aws-sdk/client-s3';
import { describe, expect, test } from 'vitest';
import { PART_BYTES } from '#core/files/parts.ts';
import { inBucket, s3 } from '#lambdas/store/bucket.ts';
import { slotHolders } from '#lambdas/store/queue.ts';
import { blockLane } from '#test/integration/support/harness.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { testModel } from '#test/support/model.ts';
import { sweepAfter } from '#test/support/storage.ts';
import { eventually } from '#test/support/user.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { dropFile, fixture, pickFiles, rowOf, startTranscribing } from './support/files.ts';
import { useSite } from './support/site.ts';
import {
  arrival,
  expectArrived,
  holdParts,
  linkOf,
  partOf,
  pickPaths,
  PUT_ADDRESS,
  recordsOf,
  saveAs,
  speechOfSize,
  sweepTenMinutesAfter,
  trayOf,
} from './support/uploads.ts';

const AWKWARD_NAMES = ['Встреча 会議 "v1.2" #3', '<img src=x onerror=alert(1)>'];
const notes = (name: string) => ({ name, buffer: Buffer.from('Notes, not sound.\n'.repeat(600)) });

describe.runIf(hasBrowser() && (await testModel()))('uploading', () => {
  const site = useSite({ env: { CUEWRIGHT_MAX_RUNNING_JOBS: '1' } }, []);

  async function openDashboard(plan?: 'pro') {
    const user = await site.app.signUp({ plan });
    const page = await site.visitAs(user);
    await page.getByRole('button', { name: 'Upload files' }).waitFor();
    return { user, page };
  }

  test('a batch keeps its names as text and its choices, and a bad file costs nothing', async () => {
    const user = await site.app.signUp();
    const [workspace] = (await user.api('listWorkspaces', {})).workspaces;
    const folder = await user.api('createFolder', { id: workspace.id, name: 'Meetings' });
    const page = await site.visitAs(user);
    const [first, second] = AWKWARD_NAMES.map((name) => fixture('speech.mp3', `${name}.mp3`));
    await pickFiles(page, notes('notes.mp3'), first);
    const dialog = page.getByRole('dialog');
    await dialog.waitFor();
    await dropFile(page, second);
    await dialog.getByText(second.name).waitFor();
    await dialog.getByLabel('Spoken language').selectOption('English');
    await dialog.getByLabel('Speakers').selectOption('1 speaker');
    await dialog.getByLabel('Keep filler words').check();
    await dialog.getByLabel('Folder').selectOption('Meetings');
    await startTranscribing(page);

    await rowOf(page, 'notes').getByText('not audio or video').waitFor();
    for (const name of AWKWARD_NAMES)
      await rowOf(page, name).getByRole('button', { name: 'Download', exact: true }).waitFor();
    expect((await user.api('getUsage', {})).count).toBe(2);

    const [dropped, picked] = await recordsOf(user);
    const choices = {
      language: 'en',
      speaker_count: 1,
      verbatim: true,
      folder_id: folder.id,
      file_extension: 'mp3',
    };
    expect([picked, dropped]).toMatchObject([
      { ...choices, original_filename: AWKWARD_NAMES[0], input_method: 'picker' },
      { ...choices, original_filename: AWKWARD_NAMES[1], input_method: 'drop' },
    ]);
  });

  test('a waiting file shows its place and an estimate', async () => {
    const [other, user] = [await site.app.signUp(), await site.app.signUp()];
    await other.transcribe('test/fixtures/speech.mp3');
    const holder = await other.start();
    await eventually(async () => (await slotHolders(site.app.runtime, 'speech')).length === 0);
    await blockLane(site.app, 'speech', holder);
    const first = await user.upload('test/fixtures/speech.mp3');
    const second = await user.upload('test/fixtures/speech.mp3');

    const page = await site.visitAs(user);
    await page.getByText(/^1 ahead · about \d+ minute/).waitFor();
    await expectSoundAppearance(page);
    await other.api('cancelTranscription', holder);
    await sweepAfter(site.app, 0);
    for (const file of [first, second])
      expect((await user.finished(file)).status).toBe('completed');
  });

  test('limits are explained before anything is sent', async () => {
    const { user, page } = await openDashboard();
    const small = Array.from({ length: 10 }, (_, index) => saveAs(`${index}.mp3`, 'sound'));
    await pickPaths(page, [
      saveAs('empty.mp3', ''),
      saveAs('huge.mp4', Buffer.alloc(100_000_001)),
      saveAs('fits.mp4', Buffer.alloc(60_000_000)),
      saveAs('no room.mp4', Buffer.alloc(50_000_000)),
      ...small,
    ]);

    const dialog = page.getByRole('dialog');
    const entry = (name) => dialog.getByRole('listitem').filter({ hasText: name });
    await dialog.getByText('up to 30 minutes and 100 MB').waitFor();
    await entry('empty.mp3').getByText('This file is empty.').waitFor();
    await entry('huge.mp4').getByText('your plan takes files up to 100 MB').waitFor();
    await entry('no room.mp4').getByText('needs 50 MB and you have 40 MB left').waitFor();
    await entry('9.mp3').getByText('Daily limit reached').waitFor();
    await dialog.getByText('4 files will be left out').waitFor();
    await expectSoundAppearance(page);

    await dialog.getByRole('button', { name: 'Remove fits.mp4' }).click();
    await dialog.getByText('3 files will be left out').waitFor();
    expect(await entry('no room.mp4').innerText()).not.toContain('storage');
    expect(await recordsOf(user)).toEqual([]);
  });

  test('parts go four at a time, and are each 10 MiB but the last', async () => {
    const { user, page } = await openDashboard();
    const path = speechOfSize('long.mp3', 5 * PART_BYTES + 1);
    const asked: number[] = [];
    const release = await holdParts(page, 1, 2, 3, 4);
    page.on('request', (request) => PUT_ADDRESS.test(request.url()) && asked.push(partOf(request)));
    await pickPaths(page, [path]);
    await startTranscribing(page);

    // Held parts report no progress, so the figure is a guess, which takes three seconds.
    await trayOf(page)
      .getByText(/About \d+% of 52.4 MB/)
      .waitFor();
    expect(asked.toSorted()).toEqual([1, 2, 3, 4]);
    await expectSoundAppearance(page);
    release();
    await expectArrived(site.app, user, path);
    expect(asked).toHaveLength(6);
  });

  test('a small file is one put, of exactly the declared size', async () => {
    const { user, page } = await openDashboard();
    const file = fixture('speech.mp3', 'memo.wav');
    const release = await holdParts(page, 1);
    const put = page.waitForRequest(PUT_ADDRESS);
    await dropFile(page, file);
    await startTranscribing(page);

    const url = (await put).url();
    expect(url).toContain('x-id=PutObject');
    for (const body of [file.buffer.subarray(1), Buffer.concat([file.buffer, Buffer.of(0)])]) {
      expect((await fetch(url, { method: 'PUT', body })).status).toBe(403);
    }
    release();

    const { runtime } = site.app;
    const head = new HeadObjectCommand(inBucket(runtime, (await arrival(user)).file_url));
    expect(await s3(runtime).send(head)).toMatchObject({
      ContentLength: file.buffer.length,
      ContentType: 'audio/wav',
      CacheControl: 'max-age=3600',
    });
  });

  test('a failed upload says why, is refunded, and can be sent again', async () => {
    const { user, page } = await openDashboard();
    await page.route(PUT_ADDRESS, (route) => route.fulfill({ status: 200 }), { times: 1 });
    await pickFiles(page, fixture('speech.mp3'));
    await startTranscribing(page);
    await page.getByText('Failed to upload or start transcription: Storage sent no ETag').waitFor();
    await rowOf(page, 'speech').getByText('CORS').waitFor();
    expect(await user.api('getUsage', {})).toMatchObject({ count: 0, storage_reserved_bytes: 0 });

    await trayOf(page).getByRole('button', { name: 'Upload speech.mp3 again' }).click();
    await trayOf(page).getByText('100% · Uploaded').waitFor();
    await trayOf(page).waitFor({ state: 'detached' });
  });

  test('a notification tells of the end, if it was asked for and the page is out of sight', async () => {
    const { page } = await openDashboard();
    await page.context().grantPermissions(['notifications']);
    await page.evaluate(() => {
      document.hasFocus = () => false;
      window.shown = [];
      window.Notification = class extends Notification {
        constructor(...what) {
          super(...what);
          window.shown.push(this);
        }
      };
    });
    await pickFiles(page, notes('unasked.mp3'));
    await startTranscribing(page);
    await rowOf(page, 'unasked').getByText('not audio or video').waitFor();

    await pickFiles(page, notes('notes.mp3'), fixture('speech.mp3'));
    await page.getByLabel('Notify me when a transcription ends').check();
    await startTranscribing(page);
    await rowOf(page, 'speech').getByRole('button', { name: 'Download', exact: true }).waitFor();
    await rowOf(page, 'notes').getByText('not audio or video').waitFor();
    const shown = await page.evaluate(() => window.shown.map(({ title, body }) => [title, body]));
    expect(shown.toSorted()).toEqual([
      ['Transcript ready', 'speech.mp3'],
      ['Transcription failed', 'notes.mp3: This file is text, not audio or video.'],
    ]);

    await page.evaluate(() =>
      window.shown.find(({ body }) => body === 'speech.mp3').dispatchEvent(new Event('click')),
    );
    await page.getByRole('heading', { name: 'speech' }).waitFor();
  });

  test('a part that takes more than ten minutes is kept alive by heartbeats', async () => {
    const { user, page } = await openDashboard();
    const abandoned = await user.start({ fileName: 'abandoned.mp3' });
    await page.clock.install();
    await holdParts(page, 1);
    const put = page.waitForRequest(PUT_ADDRESS);
    await pickFiles(page, fixture('speech.mp3'));
    await startTranscribing(page);
    await put;

    const silentSince = Date.now();
    const heartbeat = page.waitForResponse('**/upload/heartbeat');
    await page.clock.fastForward(60_000);
    await heartbeat;
    await sweepTenMinutesAfter(site.app, silentSince);
    expect(await recordsOf(user)).toMatchObject([
      { original_filename: 'speech', status: 'uploading' },
    ]);
    await expect(user.api('getTranscription', abandoned)).rejects.toThrow('not found');
  });

  // Last, because the server is busy with these files for a while.
  test('of 40 files on a slow link, none is swept as stale while it waits', async () => {
    const { user, page } = await openDashboard('pro');
    await (
      await linkOf(page)
    )({ bytesPerSecond: 100_000 });

    // To the sweep, each file takes ten minutes: all that was silent since the last put is stale.
    let lastPutMs = Date.now();
    let sweeps = 0;
    await page.route(PUT_ADDRESS, async (route) => {
      await sweepTenMinutesAfter(site.app, lastPutMs);
      lastPutMs = Date.now();
      sweeps += 1;
      await route.continue();
    });
    const names = Array.from({ length: 40 }, (_, index) => `part ${index + 1}`);
    await pickFiles(page, ...names.map((name) => notes(`${name}.mp3`)));
    await startTranscribing(page);
    await trayOf(page)
      .getByText(/Uploading 3\d files/)
      .waitFor();
    await eventually(() => sweeps === 40);
    await trayOf(page).waitFor({ state: 'detached' });

    const pages = [1, 2, 3, 4].map((number) => user.api('listTranscriptions', { page: number }));
    const records = (await Promise.all(pages)).flatMap(({ transcriptions }) => transcriptions);
    expect(records.map((record) => record.original_filename)).toEqual(names.toReversed());
    for (const { file_url } of records) expect(file_url).toMatch(/-not_processed\.mp3$/);
  });
});
