/** Steps and looks behind the page, for the tests of recording. */
import { buffer } from 'node:stream/consumers';
import type { Locator, Page } from 'playwright-core';
import { fixture } from '#test/support/fixture.ts';
import { prepare, save } from '#test/support/media.ts';
import { eventually } from '#test/support/user.ts';
import { buttonIn } from './controls.ts';

const { wavPath } = await prepare(fixture('speech.mp3'));

export const SHARED_TAB = 'A call';

/** The microphone plays the speech fixture in a loop, and the picker of tabs answers itself. */
export const FAKE_DEVICES = [
  '--disable-audio-output',
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-audio-capture=${wavPath}`,
  `--auto-select-tab-capture-source-by-title=${SHARED_TAB}`,
];

export const savedListOf = (page: Page) => page.getByRole('region', { name: 'Saved recordings' });

export async function startRecording(page: Page, source?: string) {
  await buttonIn(page, 'Record').click();
  if (source) await page.getByRole('radio', { name: source }).check();
  await buttonIn(page, 'Start recording').click();
  await page.getByRole('timer').waitFor();
}

export async function secondsShown(page: Page) {
  return Number((await page.getByRole('timer').innerText()).split(':')[1]);
}

export const recordFor = (page: Page, seconds: number) =>
  eventually(async () => (await secondsShown(page)) >= seconds);

export async function stopRecording(page: Page) {
  await buttonIn(page, 'Stop').click();
  const review = page.getByRole('dialog', { name: 'Your recording' });
  await review.waitFor();
  return review;
}

/** Downloads a recording, and reads it with the media engine. */
export async function listenTo(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  const bytes = await buffer(await download.createReadStream());
  return { name: download.suggestedFilename(), ...(await prepare(save(bytes))) };
}

/** What IndexedDB holds, after putting these recordings in it. */
export function backups(page: Page, added: object[] = []) {
  return page.evaluate(async (recordings) => {
    const result = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await result(indexedDB.open('cuewright-recordings'));
    const both = database.transaction(['recordings', 'chunks'], 'readwrite');
    for (const recording of recordings) both.objectStore('recordings').put(recording);
    const held = {
      recordings: await result(both.objectStore('recordings').getAll()),
      chunkCount: await result(both.objectStore('chunks').count()),
    };
    await new Promise((resolve) => (both.oncomplete = resolve));
    database.close();
    return held;
  }, added);
}
