import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { hasBrowser } from '#test/support/browser.ts';
import { testModel } from '#test/support/model.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { fixture, pickFiles, rowOf, startTranscribing } from './support/files.ts';
import {
  actOnSelection,
  chooseFromRow,
  expectListed,
  pressInDialog,
  searchBoxOf,
  seedFiles,
  submitName,
  toastOf,
} from './support/library.ts';
import { useSite } from './support/site.ts';

const SCRIPTS = 'Встреча 会議 "v1.2" #3';
const MARKUP = '<img src=x onerror=alert(1)>';

async function savedBy(page: Page, act: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return {
    name: download.suggestedFilename(),
    content: await buffer(await download.createReadStream()),
  };
}

const saidOn = (page: Page) => page.getByRole('region', { name: 'What was said' });

describe.runIf(hasBrowser() && (await testModel()))('finding and taking away transcripts', () => {
  const site = useSite();

  test('awkward names stay text through upload, list, search, rename, download and ZIP', async () => {
    const user = await site.app.signUp();
    await seedFiles(user, ['Cancelled']);
    const page = await site.visitAs(user);
    await pickFiles(
      page,
      fixture('speech.mp3', `${SCRIPTS}.mp3`),
      fixture('speech.mp3', `${MARKUP}.mp3`),
    );
    await startTranscribing(page);
    for (const name of [SCRIPTS, MARKUP])
      await rowOf(page, name).getByRole('button', { name: 'Download', exact: true }).waitFor();

    for (const [search, name] of [
      ['встреча 会議 "V1.2" #', SCRIPTS],
      [`${MARKUP}.mp3`, MARKUP],
    ]) {
      await searchBoxOf(page).fill(search);
      await expectListed(page, [name]);
    }
    await searchBoxOf(page).fill('train');
    await saidOn(page).getByRole('heading', { name: MARKUP }).waitFor();
    await searchBoxOf(page).fill('');

    await chooseFromRow(page, MARKUP, 'Rename');
    await submitName(page, `${MARKUP} 2.mp3`);
    await rowOf(page, `${MARKUP} 2`).waitFor();

    // For what some file systems refuse, Chromium puts _ and the ZIP a full-width twin.
    const original = await savedBy(page, () =>
      chooseFromRow(page, SCRIPTS, 'Download the original'),
    );
    expect(original.name).toBe('Встреча 会議 _v1.2_ #3.mp3');
    expect(original.content.equals(fixture('speech.mp3').buffer)).toBe(true);
    await rowOf(page, `${MARKUP} 2`).getByRole('button', { name: 'Download' }).click();
    const subtitles = await savedBy(page, () =>
      page.getByRole('menuitem', { name: 'WebVTT' }).click(),
    );
    expect(subtitles.name).toBe('_img src=x onerror=alert(1)_ 2.vtt');

    await page.getByLabel('Select this page').check();
    await actOnSelection(page, 'Export');
    await expectSoundAppearance(page);
    const zip = await savedBy(page, () => pressInDialog(page, 'Export'));
    await toastOf(page, 'Partial success', 'The ZIP has 2 transcripts. 1 file left out').waitFor();
    const entries = unzipSync(zip.content);
    expect(Object.keys(entries).sort()).toEqual([
      'Встреча 会議 ＂v1.2＂ #3.srt',
      'Встреча 会議 ＂v1.2＂ #3.txt',
      '＜img src=x onerror=alert(1)＞ 2.srt',
      '＜img src=x onerror=alert(1)＞ 2.txt',
    ]);
    for (const entry of Object.values(entries)) expect(strFromU8(entry)).toMatch(/morning train/i);
    expect(await page.locator('img[src=x]').count()).toBe(0);
  });

  test('a passage opens the transcript at its moment, even once space has been freed', async () => {
    const user = await site.app.signUp();
    const file = await user.transcribe(fixture('speech.mp3').buffer, { fileName: 'Trip.mp3' });
    const page = await site.visitAs(user);

    await chooseFromRow(page, 'Trip', 'Free up space');
    await pressInDialog(page, 'Remove the original');
    await toastOf(page, '55.2 KB freed').waitFor();
    await rowOf(page, 'Trip').getByText('Original removed').waitFor();
    await page.getByRole('region', { name: 'Usage' }).getByText('0 Bytes of').waitFor();

    await searchBoxOf(page).fill('ticket zeppelin');
    await saidOn(page).getByText('No transcript has all of these words.').waitFor();
    await searchBoxOf(page).fill('TÍCKET');
    const passage = saidOn(page).getByRole('link');
    expect(await passage.locator('mark').innerText()).toMatch(/^ticket/);
    expect(await passage.innerText()).toMatch(/Please bring/);
    await expectSoundAppearance(page);

    const { words } = await user.transcriptOf(file);
    const seconds = words.find(({ text }) => text.startsWith('ticket')).startMs / 1000;
    await passage.click();
    await page.waitForURL(`/transcript/${file.id}?t=${seconds}`);
    const clock = () => page.locator('audio').evaluate((audio) => audio.currentTime);
    await expect.poll(clock).toBeCloseTo(seconds, 1);
    await expect
      .poll(() => page.getByRole('article').locator('[aria-current]').innerText())
      .toMatch(/^ticket/);

    await page.goBack();
    await passage.waitFor();
    expect(await searchBoxOf(page).inputValue()).toBe('TÍCKET');
  });
});
