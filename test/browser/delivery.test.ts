import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { afterAll, describe, expect, test } from 'vitest';
import { importTranscript } from '#core/formats/import.ts';
import { texts, times } from '#test/core/edits/support.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { exportText, saveChange } from '#test/support/editing.ts';
import { makeFilm } from '#test/support/film.ts';
import { longTranscript } from '#test/support/long-transcript.ts';
import { startModel } from '#test/support/loopback-model.ts';
import { make, speech } from '#test/support/media.ts';
import { testModel } from '#test/support/model.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { pickFiles, startTranscribing } from './support/files.ts';
import { loseAnswer, OFFLINE } from './support/network.ts';
import { savedState } from './support/scene.ts';
import { useSite } from './support/site.ts';

const SPANISH = new Map([
  [
    'The morning train leaves the station every day.',
    'El tren de la mañana sale cada día de la estación.',
  ],
  ['Please bring your ticket, and a WARM coat.', 'Traiga su billete y un buen abrigo.'],
  ["We'll have dinner together in the city.", 'Cenaremos juntos en la ciudad.'],
]);
const SCRIPT = `NARRATOR: ${[...SPANISH.keys()].join('\n')}`;

const model = await startModel();
afterAll(() => model.stop());
model.reply = ({ turns }) =>
  [...turns.join().matchAll(/^(\d+)\. (.*)$/gm)]
    .map(([, number, sentence]) => `${number}. ${SPANISH.get(sentence)}`)
    .join('\n');

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const textOf = (page: Page, cue: number) => page.getByLabel(`Text of cue ${cue}`, { exact: true });

async function choose(page: Page, menu: string | RegExp, item: string) {
  await button(page, menu).click();
  await page.getByRole('menu').getByText(item).click();
}

describe.runIf(hasBrowser() && (await testModel()))('a subtitler', () => {
  const site = useSite({ env: model.env });

  test('goes from a film and a script to deliveries in English and Spanish', async () => {
    const user = await site.app.signUp();
    const page = await site.visitAs(user, '/dashboard');
    await page.setViewportSize({ width: 1440, height: 900 });
    const film = readFileSync(makeFilm(speech, [25, 1], '10:00:00:00'));
    await pickFiles(page, { name: 'Reel.mp4', buffer: film });
    await button(page, 'Add a script').click();
    await page.getByLabel('Script', { exact: true }).fill(SCRIPT);
    await startTranscribing(page);
    await page.getByText('Upload complete').waitFor();
    const [{ id }] = (await user.api('listTranscriptions', {})).transcriptions;
    await user.finished({ id });
    await page.goto(`${site.app.origin}/caption-editor/${id}`);

    await choose(page, 'Frames and shots', 'Find shot changes');
    await page.getByText('Found 4 shot changes').waitFor();
    await button(page, 'Re-flow').click();
    await page.getByLabel('Preset').selectOption('Netflix');
    await page.getByRole('dialog').getByRole('button', { name: 'Re-flow' }).click();
    await choose(page, 'Frames and shots', 'Show times as timecode');
    await expect
      .poll(() => page.getByLabel('Start of cue 1', { exact: true }).inputValue())
      .toMatch(/^10:00:00:\d\d$/);
    await textOf(page, 1).selectText();
    await page.keyboard.press('Control+i');
    await page.keyboard.press('Escape');
    await page.keyboard.press('u');

    await choose(page, 'Versions', 'New version or translation');
    await page.getByLabel('Into').selectOption('Spanish');
    await page.getByRole('dialog').getByRole('button', { name: 'Translate' }).dblclick();
    await button(page, 'Spanish').waitFor();

    await choose(page, 'Spanish', 'Original');
    await button(page, 'Original').waitFor();
    await textOf(page, 2).press('End');
    await page.keyboard.type(' Now!');
    await choose(page, 'Original', 'Spanish');
    await button(page, 'Spanish').waitFor();
    await page.getByRole('list', { name: 'Cues' }).getByText('Now!').waitFor();
    await page.getByRole('region', { name: 'Checks' }).getByText('Source changed').waitFor();
    await expectSoundAppearance(page);

    await choose(page, 'Export', 'Timecode, frame rate and languages');
    await page.getByLabel('Format').selectOption('EBU STL');
    await page.getByRole('dialog').getByLabel('Versions').selectOption('All of them, as a ZIP');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('dialog').getByRole('button', { name: 'Export' }).click(),
    ]);
    const files = unzipSync(await buffer(await download.createReadStream()));
    const [english, spanish] = [files['Reel.stl'], files['Reel.es.stl']].map((bytes) =>
      importTranscript(bytes),
    );

    const prose = (file) => texts(file).join(' ').replaceAll('|', ' ');
    expect(prose(english).replace(' Now!', '')).toBe([...SPANISH.keys()].join(' '));
    expect(prose(spanish)).toBe([...SPANISH.values()].join(' '));
    expect(times(spanish).map(([startMs]) => startMs)).toEqual(
      times(english).map(([startMs]) => startMs),
    );
    for (const { words, tracks, frames } of [english, spanish]) {
      expect([words[0].style, tracks[0].cues[0].placement.row, frames.startTimecode]).toEqual([
        { italic: true },
        'top',
        '10:00:00:00',
      ]);
    }
  });

  test('sees ten cues, and imports a file as a version that leaves the transcript alone', async () => {
    const user = await site.app.signUp();
    const { id } = await user.transcribe('test/fixtures/speech.mp4', { language: 'en' });
    await saveChange(user, { id }, () => longTranscript(400, 160_000));
    const page = await site.visitAs(user, `/caption-editor/${id}`);
    await page.setViewportSize({ width: 1440, height: 900 });
    await savedState(page);
    const [list, tenth] = await Promise.all([
      page.getByRole('list', { name: 'Cues' }).locator('..').boundingBox(),
      textOf(page, 10).boundingBox(),
    ]);
    expect(tenth.y + tenth.height).toBeLessThanOrEqual(Math.min(900, list.y + list.height));

    await choose(page, 'Versions', 'From a subtitle file');
    const srt =
      '1\n00:00:00,000 --> 00:00:08,000\n{\\an8}<b>\xe4\xc1</b>\n\n2\n00:00:00,000 --> 00:00:02,000\n<i>\xee\xc5\xd4</i>\n';
    await page.getByLabel('A subtitle file').setInputFiles({
      name: 'Russian.srt',
      mimeType: 'text/plain',
      buffer: Buffer.from(srt, 'latin1'),
    });
    await page.getByLabel('Encoding').selectOption('Cyrillic (KOI8-R)');
    await page.getByRole('dialog').getByText('Нет').waitFor();
    await button(page, 'Import').dblclick();
    await button(page, 'Russian').waitFor();

    await expect.poll(() => page.locator('[data-caption]').allInnerTexts()).toEqual(['Да', 'Нет']);
    expect((await user.api('listTranslations', { id })).versions).toHaveLength(1);
    expect((await user.transcriptOf({ id })).words).toHaveLength(400);
  });

  test('re-syncs upright video, and loses nothing to a second tab, no network or a lost answer', async () => {
    site.allowErrors(OFFLINE, /status of 409/);
    const user = await site.app.signUp();
    const picture = { codec: 'libx264', durationMs: 9000, size: [144, 256] };
    const film = make({ format: 'mp4', tracks: [{ codec: 'aac', channels: [speech] }], picture });
    const { id } = await user.transcribe(readFileSync(film), { language: 'en' });
    const page = await site.visitAs(user, `/caption-editor/${id}`);
    await page.setViewportSize({ width: 1440, height: 900 });
    await expect
      .poll(async () => (await page.locator('video').boundingBox()).height)
      .toBeGreaterThan(580);

    await choose(page, /^Track:/, 'Time a script');
    const late = [...SPANISH.keys()].map(
      (text, n) => `00:01:0${3 * n},000 --> 00:01:0${3 * n + 2},500\n${text}\n`,
    );
    await page.getByLabel('Script', { exact: true }).fill(late.join('\n'));
    await button(page, 'Time it').click();
    await page.getByText('The subtitles are re-synced').waitFor();
    await savedState(page);

    const second = await page.context().newPage();
    await second.goto(page.url());
    await savedState(second);
    await page.context().setOffline(true);
    await textOf(page, 1).selectText();
    await page.keyboard.press('Control+i');
    await page.keyboard.press('Escape');
    await textOf(second, 1).fill('The evening train leaves the station every day.');
    await second.keyboard.press('Escape');
    await page.context().setOffline(false);
    await expect
      .poll(() => exportText(user, { id, format: 'srt' }))
      .toMatch(/^1\n00:00:00,.*\n<i>The evening train.*day\.<\/i>\n/);

    await choose(page, 'Versions', 'New version or translation');
    await page.getByLabel('Empty, on the same times').check();
    await page.getByLabel('Name').fill('By hand');
    await loseAnswer(page, '**/versions');
    await button(page, 'Add the version').click();
    await page.getByText('could not be reached').waitFor();
    await button(page, 'Add the version').click();
    await button(page, 'By hand').waitFor();
    await savedState(page);
    expect((await user.api('listTranslations', { id })).versions).toHaveLength(1);
  });
});
