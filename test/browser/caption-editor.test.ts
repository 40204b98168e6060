import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { texts, times, wordOf } from '#test/core/edits/support.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { testModel } from '#test/support/model.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { downloadBy } from './support/files.ts';
import { playheadOf, savedState, SCRIPT, useScene } from './support/scene.ts';
import { useSite } from './support/site.ts';

const field = (page: Page, name: string, cue: number) =>
  page.getByLabel(`${name} of cue ${cue}`, { exact: true });

const shownTexts = (page: Page) =>
  page
    .getByRole('list', { name: 'Cues' })
    .locator('textarea')
    .evaluateAll((areas: HTMLTextAreaElement[]) => areas.map(({ value }) => value));

const expectTexts = (page: Page, ...expected: string[]) =>
  expect.poll(() => shownTexts(page)).toEqual(expected);

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function fromTrackMenu(page: Page, item: string) {
  await page.getByRole('button', { name: /^Track:/ }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function exportAs(page: Page, format: string) {
  await page.getByRole('button', { name: 'Export' }).click();
  return downloadBy(page.getByRole('menuitem', { name: format }));
}

const [FIRST, SECOND, THIRD] = texts(SCRIPT);

describe.runIf(hasBrowser() && (await testModel()))('the caption editor', () => {
  const site = useSite();
  const scene = useScene(site);

  test('does everything from the keyboard, one undo step a gesture', async () => {
    const page = await scene.open('caption-editor');
    await press(page, 'ArrowDown');
    expect(await playheadOf(page)).toBe(times(SCRIPT)[1][0]);
    await expect.poll(() => page.locator('[data-caption]').innerText()).toBe(SECOND);

    await press(page, 'Enter', 'Backspace');
    await page.keyboard.type(', sir.');
    await press(page, 'Home', ...Array(10).fill('ArrowRight'), 'Control+Enter');
    await expectTexts(page, FIRST, 'Have your', 'ticket ready, sir.', THIRD);
    await press(page, 'Backspace');
    await expectTexts(page, FIRST, 'Have your ticket ready, sir.', THIRD);

    await press(page, 'Escape', 't');
    await page.keyboard.type('3,25');
    await press(page, 'Enter', '.');
    expect(await field(page, 'Start', 2).inputValue()).toBe('00:03.290');

    await press(page, 'ArrowUp', 'n');
    await page.keyboard.type('[horn]');
    await press(page, 'Escape', 'End', 'Delete');
    await expectTexts(page, FIRST, '[horn]', 'Have your ticket ready, sir.');
    await savedState(page);
    expect(wordOf(await scene.stored(), 'ticket')).toEqual(wordOf(SCRIPT, 'ticket'));

    // Delete, typing, insert, two retimings, merge, split and typing.
    await press(page, ...Array(8).fill('Control+z'));
    await expectTexts(page, FIRST, SECOND, THIRD);
    await press(page, 'Control+Shift+z');
    await expectTexts(page, FIRST, 'Have your ticket ready, sir.', THIRD);

    await press(page, 'Escape', '?');
    await page
      .getByRole('dialog', { name: 'Keyboard shortcuts' })
      .getByText('Next problem')
      .waitFor();
    expect(await page.getByRole('button', { name: 'Translate' }).count()).toBe(0);
    await savedState(page);
  });

  test('drags an edge to a word, cancels a drag, and types through an input method', async () => {
    const page = await scene.open('caption-editor');
    await page.locator('[data-waveform] polygon').waitFor();
    const block = await page.locator('[data-cue="1"]').boundingBox();
    const [startMs, endMs] = times(SCRIPT)[0];
    const target = wordOf(SCRIPT, 'leaves').startMs;
    async function dragStartTo(ms: number) {
      const edge = await page.locator('[data-cue="1"] [data-edge=start]').boundingBox();
      await page.mouse.move(edge.x + 2, edge.y + 40);
      await page.mouse.down();
      const x = block.x + (block.width * (ms - startMs)) / (endMs - startMs);
      await page.mouse.move(x + 6, edge.y + 40, { steps: 4 });
    }
    await dragStartTo(target);
    await page.mouse.up();
    await dragStartTo(0);
    await press(page, 'Escape');
    await page.mouse.up();
    await savedState(page);
    expect(times(await scene.stored())[0]).toEqual([target, endMs]);
    await press(page, 'Control+z');
    expect(await field(page, 'Start', 1).inputValue()).toBe('00:00.500');

    await field(page, 'Text', 2).selectText();
    const devtools = await page.context().newCDPSession(page);
    for (const text of ['t', 'と', 'とうきょう']) {
      const caret = text.length;
      await devtools.send('Input.imeSetComposition', {
        text,
        selectionStart: caret,
        selectionEnd: caret,
      });
    }
    await devtools.send('Input.insertText', { text: '東京に行きます' });
    await expectTexts(page, FIRST, '東京に行きます', THIRD);
    expect((await exportAs(page, 'SubRip')).text).toMatch(/\n東京に行きます\r?\n/);
  });

  test("colours and places a cue, types a timecode, and reports by a client's own preset", async () => {
    const page = await scene.open('caption-editor');
    const choose = async (menu: string, item: string) => {
      await page.getByRole('button', { name: menu }).click();
      await page.getByRole('menu').getByText(item).click();
    };
    await field(page, 'Text', 1).focus();
    await press(page, 'Home', 'Control+Shift+ArrowRight');
    await choose('Colour', 'Yellow');
    await choose('Place in the picture', 'Top left');
    await choose('Frames and shots', 'Frame rate and timecode');
    await page.getByLabel('Frames a second').selectOption('29.97');
    await page.getByLabel('Timecode of the first frame').fill('00:59:59;00');
    await press(page, 'Enter');
    await field(page, 'End', 1).fill('01:00:01;10');
    await press(page, 'Enter');
    expect((await exportAs(page, 'SubRip')).text).toContain(
      '--> 00:00:02,336\n{\\an7}<font color="#ffff00">The</font> fairy',
    );

    await page.getByRole('button', { name: 'Re-flow' }).click();
    await page.getByLabel('Preset').selectOption('Custom');
    await page.getByLabel('Characters a second').fill('5');
    await page.getByLabel('Keep it for this workspace').fill('Slow TV');
    await page.getByRole('button', { name: 'Save preset' }).dblclick();
    await page.getByRole('button', { name: 'Delete this preset' }).waitFor();
    await page.getByRole('dialog').getByRole('button', { name: 'Re-flow' }).click();
    const report = await downloadBy(page.getByRole('button', { name: 'Download a check report' }));
    expect(report.text).toMatch(/Slow TV[^]*Too fast[^]*ticket/);

    const list = page.getByRole('list', { name: 'Cues' });
    const { width } = await list.boundingBox();
    await page.getByRole('separator', { name: 'Width of the preview' }).press('ArrowLeft');
    await expect.poll(async () => (await list.boundingBox()).width).toBeLessThan(width);
    await savedState(page);
  });

  test('imports a damaged file, fixes it, shifts it and re-flows another track', async () => {
    const page = await scene.open('caption-editor');
    const long = 'The café on the quay opens before the first ferry sails.';
    const srt = `1\r00:00:01,0 --> 00:00:05.5\r<i>${long}</i>\r\r2\r00:0x --> ?\rLost\r\r00:00:05,000 --> 00:00:07,000\rR&D\r`;
    const choose = (buffer: Buffer) =>
      page
        .getByLabel('A subtitle file')
        .setInputFiles({ name: 'a.srt', mimeType: 'text/plain', buffer });

    await fromTrackMenu(page, 'Import');
    await choose(Buffer.alloc(21 * 1024 * 1024, 'x'));
    await page.getByText('over 20 MB').waitFor();
    await choose(Buffer.from(srt, 'latin1'));
    await page.getByText(/Left out .* line 6/).waitFor();
    await page.getByLabel('Replace this text').check();
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    await expectTexts(page, long, 'R&D');

    const checks = page.getByRole('region', { name: 'Checks' });
    expect(await checks.innerText()).toMatch(/Overlaps the next[^]*Line too long/);
    await page.getByRole('button', { name: 'Next problem' }).click();
    await expectSoundAppearance(page);
    await page.getByRole('button', { name: 'Fix all' }).click();
    await checks.getByText('Every cue keeps').waitFor();

    await press(page, 'Shift+T');
    await page.getByLabel('By seconds').fill('-8');
    await press(page, 'Enter');
    await page.getByText('before the recording').waitFor();
    await page.getByLabel('By seconds').fill('-0,5');
    await press(page, 'Enter');
    expect(await field(page, 'Start', 1).inputValue()).toBe('00:00.500');

    await fromTrackMenu(page, 'New track');
    await page.getByRole('button', { name: 'Add the track' }).click();
    await page.getByRole('button', { name: 'Re-flow' }).click();
    await page.getByLabel('Preset').selectOption('Custom');
    await page.getByLabel('Characters a line').fill('12');
    await press(page, 'Enter');

    const file = await exportAs(page, 'WebVTT');
    expect(file.name).toBe('speech.Vertical video.vtt');
    expect(file.text).toMatch(/>The café.*\n[^]*R&amp;D/);
    expect(texts(await scene.stored())).toEqual([
      'The café on the quay opens|before the first ferry sails.',
      'R&D',
    ]);
  });
});
