import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { createTranscript } from '#core/transcript/create-transcript.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { testModel } from '#test/support/model.ts';
import { AS_STRICT_AS_AWS } from '#test/support/strictness.ts';
import { eventually } from '#test/support/user.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import {
  downloadBy,
  dropFile,
  fixture,
  pickFiles,
  rowOf,
  startTranscribing,
  transcribeAndOpen,
} from './support/files.ts';
import { useSite } from './support/site.ts';

/** When each of the fixture's sentences starts, by FFmpeg's silencedetect, and a phrase from it. */
const SENTENCES = [
  { startMs: 400, phrase: /The morning train/i },
  { startMs: 3376, phrase: /Please bring/i },
  { startMs: 6439, phrase: /We will have dinner/i },
];
const LEEWAY_MS = 150;

function cuesIn(file: string) {
  const cues = file.matchAll(
    /00:00:(\d\d)[,.](\d{3}) --> 00:00:(\d\d)[,.](\d{3}).*\s+((?:.+\r?\n?)+)/g,
  );
  return [...cues].map(([, s1, ms1, s2, ms2, text]) => ({
    startMs: Number(s1 + ms1),
    endMs: Number(s2 + ms2),
    text: text.replace(/\s+/g, ' '),
  }));
}

async function expectSubtitlesInTime(page: Page, name: string) {
  for (const format of ['srt', 'vtt']) {
    const file = await downloadBy(page.getByRole('button', { name: `Download ${format}` }));
    expect(file.name).toBe(`${name}.${format}`);
    expect(file.text).toMatch(format === 'vtt' ? /^WEBVTT/ : /^\ufeff?1\s/);

    const cues = cuesIn(file.text);
    expect(Math.abs(cues[0].startMs - SENTENCES[0].startMs)).toBeLessThan(LEEWAY_MS);
    for (const { startMs, phrase } of SENTENCES) {
      const during = startMs + LEEWAY_MS;
      const shown = cues.find((cue) => cue.startMs <= during && during < cue.endMs);
      expect(shown?.text).toMatch(phrase);
    }
  }
}

const word = (page: Page, text: string) => page.getByRole('article').getByText(text);
const spokenWord = (page: Page) => page.getByRole('article').locator('[aria-current]');
const clockOf = (page: Page) =>
  page.locator('audio, video').evaluate((media: HTMLMediaElement) => media.currentTime * 1000);

describe.runIf(hasBrowser() && (await testModel()))('from a file to subtitles', () => {
  const site = useSite({ env: AS_STRICT_AS_AWS });

  test('a new user drops an MP3, watches it finish, reads along and downloads subtitles', async () => {
    const { page } = await site.newUser();
    const sockets = [];
    const pushed: string[] = [];
    page.on('websocket', (socket) => {
      sockets.push(socket);
      socket.on('framereceived', ({ payload }) => {
        pushed.push(JSON.parse(String(payload)).transcription?.status);
      });
    });
    await expectSoundAppearance(page);
    expect(sockets).toEqual([]);

    await dropFile(page, fixture('speech.mp3'));
    await page.getByRole('dialog').getByText('0:09').waitFor();
    await expectSoundAppearance(page);
    await startTranscribing(page);
    await rowOf(page, 'speech').getByRole('button', { name: 'Download', exact: true }).waitFor();
    expect(pushed).toEqual(expect.arrayContaining(['processing', 'completed']));
    await expect.poll(() => sockets.every((socket) => socket.isClosed())).toBe(true);

    await page.getByRole('link', { name: 'speech' }).click();
    const text = await page.getByRole('article').innerText();
    for (const { phrase } of SENTENCES) expect(text).toMatch(phrase);

    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await spokenWord(page).waitFor();
    await page.keyboard.press('k');
    await word(page, 'Please').click();
    await expect.poll(() => spokenWord(page).innerText()).toBe('Please');
    expect(Math.abs((await clockOf(page)) - SENTENCES[1].startMs)).toBeLessThan(LEEWAY_MS);
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('+');
    expect(await clockOf(page)).toBe(0);
    expect(await page.locator('audio').evaluate((audio) => audio.playbackRate)).toBe(1.25);

    await word(page, 'ticket').click();
    await expectSoundAppearance(page);
    await expectSubtitlesInTime(page, 'speech');
  });

  test('an MP4 plays with captions, even after its address has expired', async () => {
    site.allowErrors(/status of 403/);
    const { page } = await site.newUser();
    let expiredAnswers = 1;
    await page.route(/X-Amz-Signature/, (route) => {
      const isExpired = route.request().resourceType() === 'media' && expiredAnswers-- > 0;
      return isExpired ? route.fulfill({ status: 403 }) : route.continue();
    });
    await transcribeAndOpen(page, fixture('speech.mp4'));
    await page.waitForFunction(() => document.querySelector('video')?.videoWidth > 0);
    expect(expiredAnswers).toBeLessThan(0);

    await word(page, 'ticket').click();
    await expect.poll(() => page.locator('[data-caption]').innerText()).toContain('ticket');
    await expectSoundAppearance(page);
    await expectSubtitlesInTime(page, 'speech');
  });

  test('the sample is transcribed, then again with other settings, and both are kept', async () => {
    const { page } = await site.newUser();
    await page.getByRole('button', { name: 'Vocabulary' }).click();
    await page.getByLabel('Names and terms').fill('Cuewright\n\nCuewright');
    await page.getByRole('button', { name: 'Save' }).click();

    await page.getByRole('button', { name: 'Try a sample' }).click();
    await page.getByText('Upload complete').waitFor();
    await page.getByRole('link', { name: 'Sample recording' }).click();
    await word(page, 'Speaker 1').first().waitFor();

    await page.getByRole('button', { name: 'Transcribe again' }).click();
    await expect.poll(() => page.getByLabel('Names and terms').inputValue()).toBe('Cuewright');
    await page.getByRole('dialog').getByLabel('Speakers').selectOption('No labels');
    await startTranscribing(page);
    await page.getByRole('button', { name: 'Revision 2' }).click();
    await word(page, 'Speaker 1').first().waitFor({ state: 'detached' });

    await page.getByRole('menuitemradio', { name: 'Revision 1' }).click();
    await word(page, 'Speaker 1').first().waitFor();
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByLabel('Format').selectOption('txt');
    const { text } = await downloadBy(
      page.getByRole('dialog').getByRole('button', { name: 'Download' }),
    );
    expect(text).toMatch(/^\[[\d:]+\] (Speaker 1: )?Welcome/);
  });

  test('a long file shows its progress and time left, and is cancelled and retried at no cost', async () => {
    const user = await site.app.signUp();
    const page = await site.visitAs(user);
    const { buffer } = fixture('conversation.mp3');
    await pickFiles(page, { name: 'long.mp3', buffer: Buffer.concat(Array(50).fill(buffer)) });
    await startTranscribing(page);

    const row = rowOf(page, 'long');
    const usage = page.getByRole('region', { name: 'Usage' });
    // Half an hour of sound is prepared first, by a worker that gives way to every other test.
    await row.getByText(/\d+% · .+ left/).waitFor({ timeout: 150_000 });
    const percent = await row.getByRole('progressbar').getAttribute('aria-valuenow');
    expect(Number(percent)).toBeGreaterThanOrEqual(10);
    await usage.getByText('1 of 10', { exact: true }).waitFor();

    await row.getByRole('button', { name: 'Cancel' }).click();
    await row.getByText('Cancelled').waitFor();
    await usage.getByText('0 of 10', { exact: true }).waitFor();
    expect(await page.getByText('Transcription failed').count()).toBe(0);

    await row.getByRole('button', { name: 'Retry' }).click();
    await row.getByRole('progressbar').waitFor();
    await usage.getByText('1 of 10', { exact: true }).waitFor();
    await row.getByRole('button', { name: 'Cancel' }).click();
    await row.getByText('Cancelled').waitFor();
  });

  test('of 100,000 right-to-left words, only those in view are drawn', async () => {
    const { page } = await site.newUser();
    await transcribeAndOpen(page, fixture('speech.mp3'));

    // No test can wait for ten hours to be recognised, so this one swaps the stored document.
    const words = Array.from({ length: 100_000 }, (_, index) => ({
      text: `מילה${index}${index % 10 === 9 ? '.' : ''}`,
      startMs: index * 360,
      endMs: index * 360 + 300,
    }));
    const json = createTranscript(
      { language: 'he', words, notices: [] },
      { durationMs: 36_000_000 },
    );
    await page.route(/\.json.*X-Amz-Signature/, (route) => route.fulfill({ json }));
    await page.reload();

    const first = word(page, 'מילה0');
    expect(await first.evaluate((span) => getComputedStyle(span).direction)).toBe('rtl');
    expect(await page.locator('.transcript-word').count()).toBeLessThan(3000);
    // The page grows as paragraphs are measured, so its end is further off than it first seemed.
    await eventually(async () => {
      await page.keyboard.press('End');
      return word(page, 'מילה99999').isVisible();
    });
    expect(await first.count()).toBe(0);
  });
});
