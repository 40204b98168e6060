import { describe, expect, test } from 'vitest';
import { hasBrowser } from '#test/support/browser.ts';
import { RATE } from '#test/support/media-writer.ts';
import { testModel } from '#test/support/model.ts';
import { eventually } from '#test/support/user.ts';
import { newDraft } from '#web/features/recording/backup/saved-recording.ts';
import { DEFAULT_SETTINGS } from '#web/product/transcriptions/settings.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { buttonIn } from './support/controls.ts';
import { rowOf } from './support/files.ts';
import {
  backups,
  FAKE_DEVICES,
  listenTo,
  recordFor,
  savedListOf,
  secondsShown,
  SHARED_TAB,
  startRecording,
  stopRecording,
} from './support/recording.ts';
import { useSite } from './support/site.ts';
import { arrival, holdParts, PUT_ADDRESS } from './support/uploads.ts';

const HOUR_MS = 3_600_000;
const NOTHING_STORED = { recordings: [], chunkCount: 0 };

/** The share of a sound's power that lies at one pitch, averaged over tenths of a second. */
function shareAt(hertz: number, sound: Float32Array) {
  const span = RATE / 10;
  let atPitch = 0;
  for (let start = 0; start + span <= sound.length; start += span) {
    let [real, imaginary] = [0, 0];
    sound.subarray(start, start + span).forEach((sample, index) => {
      real += sample * Math.cos((2 * Math.PI * hertz * index) / RATE);
      imaginary += sample * Math.sin((2 * Math.PI * hertz * index) / RATE);
    });
    atPitch += (2 * (real ** 2 + imaginary ** 2)) / span;
  }
  return atPitch / sound.reduce((power, sample) => power + sample ** 2, 0);
}

describe.runIf(hasBrowser() && (await testModel()))('recording', () => {
  const site = useSite({}, FAKE_DEVICES);

  async function openDashboard() {
    const user = await site.app.signUp();
    const page = await site.visitAs(user);
    await page.context().grantPermissions(['microphone']);
    await buttonIn(page, 'Record').waitFor();
    return { user, page };
  }

  async function newTab(page) {
    const tab = await page.context().newPage();
    await tab.goto('/dashboard');
    await buttonIn(tab, 'Record').waitFor();
    return tab;
  }

  function draftOf({ id: userId }, name: string, hoursAgo: number, more = {}) {
    const identity = { id: name, userId, filename: `${name}.webm`, mimeType: 'audio/webm' };
    const options = { ...DEFAULT_SETTINGS, workspaceId: 'gone', folderId: null };
    return { ...newDraft(identity, options, Date.now() - hoursAgo * HOUR_MS), ...more };
  }

  test('the microphone, once allowed, is metered, paused, previewed and transcribed', async () => {
    const { user, page } = await openDashboard();
    await page.context().clearPermissions();
    await page.context().grantPermissions([]);
    await buttonIn(page, 'Record').click();
    await buttonIn(page, 'Start recording').click();
    await page.getByRole('alert').getByText('The microphone is blocked.').waitFor();
    await expectSoundAppearance(page);

    await page.context().grantPermissions(['microphone']);
    await buttonIn(page, 'Start recording').click();
    const meter = page.getByRole('meter', { name: 'Sound level' });
    await eventually(async () => Number(await meter.getAttribute('aria-valuenow')) > 50);
    await recordFor(page, 3);

    await buttonIn(page, 'Pause').click();
    await page.waitForTimeout(300);
    const pausedAt = await secondsShown(page);
    await expectSoundAppearance(page);
    await page.waitForTimeout(1000);
    expect(await secondsShown(page)).toBe(pausedAt);
    await buttonIn(page, 'Resume').click();

    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: /^Recording 0:/ }).click();
    await recordFor(page, pausedAt + 1);
    const review = await stopRecording(page);

    const player = review.getByLabel('Preview');
    await eventually(() => player.evaluate((audio) => audio.duration < 60 && !audio.currentTime));
    const [draft] = (await backups(page)).recordings;
    expect(await player.evaluate((audio) => audio.duration)).toBeCloseTo(draft.duration, 0);
    await expectSoundAppearance(page);

    const name = 'Встреча 会議 "v1.2" #3';
    await review.getByLabel('Name').fill(name);
    await review.getByLabel('Spoken language').selectOption('English');
    await buttonIn(review, 'Transcribe').click();
    await rowOf(page, name).getByRole('button', { name: 'Download', exact: true }).waitFor();

    const record = await arrival(user);
    const { words } = await user.transcriptOf(record);
    expect(words.map(({ text }) => text).join(' ')).toMatch(/morning train/i);
    expect(record).toMatchObject({
      input_method: 'recording',
      file_extension: 'webm',
      language: 'en',
    });
    expect(await backups(page)).toEqual(NOTHING_STORED);
  });

  test('what a killed page had recorded is offered for download and upload', async () => {
    const { user, page } = await openDashboard();
    await startRecording(page);
    await eventually(async () => (await backups(page)).chunkCount >= 2);
    const tab = await newTab(page);
    expect(await savedListOf(tab).count(), 'while it is being recorded').toBe(0);

    const devTools = await page.context().newCDPSession(page);
    await Promise.all([
      page.waitForEvent('crash'),
      void devTools.send('Page.crash').catch(() => {}),
    ]);
    await tab.reload();
    const saved = savedListOf(tab);
    await saved.getByText('Expires in 7 days').waitFor();

    const [draft] = (await backups(tab)).recordings;
    const heard = await listenTo(saved.getByRole('button', { name: 'Download' }));
    expect(heard.name).toMatch(/^Recording \d{4}-\d\d-\d\d \d\d\.\d\d\.webm$/);
    expect(heard.durationMs).toBeGreaterThan(3500);
    expect(heard.durationMs / 1000).toBeCloseTo(draft.duration, 0);

    await buttonIn(saved, 'Review and upload').click();
    await buttonIn(tab, 'Transcribe').click();
    const { words } = await user.transcriptOf(await user.finished(await arrival(user)));
    expect(words.map(({ text }) => text).join(' ')).toMatch(/morning train/i);
    expect(await backups(tab)).toEqual(NOTHING_STORED);
  });

  test('it is kept through a refused upload and a closed tab, until the server has it', async () => {
    site.allowErrors(/status of 40[04]/);
    const { user, page } = await openDashboard();
    await startRecording(page);
    await recordFor(page, 1);
    await stopRecording(page);

    await holdParts(page, 1);
    await page.route(PUT_ADDRESS, (route) => route.fulfill({ status: 400 }), { times: 1 });
    await buttonIn(page, 'Transcribe').click();
    await savedListOf(page).getByText('Upload failed (400): Bad Request').waitFor();
    const [refused] = (await backups(page)).recordings;
    expect(refused).toMatchObject({ status: 'failed', retryCount: 1 });
    await user.api('deleteTranscription', { transcriptionId: refused.transcriptionId });

    await buttonIn(page, 'Review and upload').click();
    await Promise.all([page.waitForRequest(PUT_ADDRESS), buttonIn(page, 'Transcribe').click()]);
    const [linked] = (await backups(page)).recordings;
    expect(linked).toMatchObject({ status: 'uploading', lastError: null });
    await page.close();

    const tab = await newTab(page);
    await buttonIn(savedListOf(tab), 'Resume upload').click();
    expect(await arrival(user)).toMatchObject({
      id: linked.transcriptionId,
      file_size_bytes: linked.size,
    });
    await expect.poll(() => backups(tab)).toEqual(NOTHING_STORED);
  });

  test("a tab's sound is mixed with the microphone, which goes on when the tab closes", async () => {
    const { page } = await openDashboard();
    const call = await page.context().newPage();
    // The picker finds the tab by its title, which a page of the app would overwrite as it starts.
    await call.setContent(`<title>${SHARED_TAB}</title>`);
    await call.evaluate(() => {
      const audio = new AudioContext();
      const tone = new OscillatorNode(audio, { frequency: 3000 });
      tone.connect(new GainNode(audio, { gain: 0.1 })).connect(audio.destination);
      tone.start();
    });

    await startRecording(page, 'Tab and microphone');
    await recordFor(page, 2);
    await call.close();
    await page.getByText('The tab is no longer shared.').waitFor();
    const { sound } = await listenTo(buttonIn(await stopRecording(page), 'Download'));
    const toneShare = shareAt(3000, sound);
    // The voice alone gives about 0.0003. The tone gives 0.08, or less on a busy machine.
    expect(toneShare, 'the tab is there').toBeGreaterThan(0.003);
    expect(toneShare, 'and so is the voice').toBeLessThan(0.9);
  });

  test("old backups time out or go, and another user's are not shown", async () => {
    const { user, page } = await openDashboard();
    await backups(page, [
      draftOf(user, 'six days old', 6 * 24),
      draftOf(user, 'eight days old', 8 * 24),
      draftOf(user, 'sent', 1, { status: 'completed' }),
      draftOf(user, 'stalled', 2.1, { status: 'uploading' }),
      draftOf(user, 'interrupted', 1.9, { status: 'uploading' }),
      draftOf({ id: 'someone else' }, 'private', 1),
    ]);
    await page.reload();

    const saved = savedListOf(page);
    await saved.getByText('Upload timed out or browser was closed').waitFor();
    expect(await saved.locator('bdi').allInnerTexts()).toEqual([
      'interrupted',
      'stalled',
      'six days old',
    ]);
    await expectSoundAppearance(page);

    await buttonIn(saved, 'Discard six days old').click();
    await buttonIn(page.getByRole('dialog'), 'Discard').click();
    await saved.getByText('six days old').waitFor({ state: 'detached' });
    expect((await backups(page)).recordings).toMatchObject([
      { id: 'interrupted', status: 'uploading', retryCount: 0 },
      { id: 'private' },
      { id: 'stalled', status: 'failed', retryCount: 1 },
    ]);
  });

  test('at 80 percent of the quota the oldest draft goes, and with no room it is kept in memory', async () => {
    const { user, page } = await openDashboard();
    const setQuota = (quota) =>
      page.evaluate((bytes) => {
        navigator.storage.estimate = async () => ({ quota: bytes, usage: 0 });
      }, quota);
    await backups(page, [
      draftOf(user, 'older', 2, { size: 400_000 }),
      draftOf(user, 'newer', 1, { size: 400_000 }),
    ]);

    await setQuota(1_000_000);
    await startRecording(page);
    await recordFor(page, 1);
    await (await stopRecording(page)).getByText('Saved in this browser').waitFor();
    await page.keyboard.press('Escape');
    const kept = (await backups(page)).recordings.map(({ id }) => id);
    expect(kept).toEqual([expect.any(String), 'newer']);

    await setQuota(100);
    await startRecording(page);
    await page.getByText("This browser can't store a backup").waitFor();
    await stopRecording(page);
    await page.keyboard.press('Escape');
    const unsaved = savedListOf(page).getByRole('listitem').filter({ hasText: 'Not backed up' });
    const heard = await listenTo(unsaved.getByRole('button', { name: 'Download' }));
    expect(heard.durationMs).toBeGreaterThan(1500);
    expect((await backups(page)).recordings.map(({ id }) => id)).toEqual(kept);
    await site.expectLeavePrompt(page);
    expect(await unsaved.count(), 'after choosing to stay').toBe(1);
  });
});
