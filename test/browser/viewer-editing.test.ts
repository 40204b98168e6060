import type { Page } from 'playwright-core';
import { afterAll, describe, expect, test } from 'vitest';
import { prose, wordOf } from '#test/core/edits/support.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { saveChange } from '#test/support/editing.ts';
import { testModel } from '#test/support/model.ts';
import { startTranslate } from '#test/support/translate.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { downloadBy, rowOf } from './support/files.ts';
import { playheadOf, savedState, SCRIPT, useScene } from './support/scene.ts';
import { useSite } from './support/site.ts';

const translate = await startTranslate();
afterAll(() => translate.stop());

const article = (page: Page) => page.getByRole('article');
const click = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();

describe.runIf(hasBrowser() && (await testModel()))('the viewer', () => {
  const site = useSite({ env: translate.env });
  const scene = useScene(site);

  test('corrects text in place, which reaches the editor, the exports and the search', async () => {
    const page = await scene.open('transcript');
    await article(page).getByText('fairy').dblclick();
    await page.keyboard.type('hovercraft');
    await page.keyboard.press('Control+f');
    await page.keyboard.type('CUE right');
    await page.getByLabel('Replace with').fill('Cuewright');
    await page.getByLabel("Add to the workspace's vocabulary").check();
    await page.getByText('1 of 1').waitFor();
    await expectSoundAppearance(page);
    await click(page, 'Replace all');

    const { text } = await downloadBy(page.getByRole('button', { name: 'Download SRT' }));
    expect(text).toMatch(/The hovercraft leaves[^]*Thank you, Cuewright\./);
    expect((await scene.stored()).words.slice(2, 11)).toEqual(SCRIPT.words.slice(2, 11));

    const { api } = scene.user;
    const { workspace_id } = await api('getTranscription', { id: scene.id });
    await expect
      .poll(() => api('getVocabulary', { id: workspace_id }))
      .toEqual({ terms: ['Cuewright'] });

    const { results } = await api('searchSpeech', { query: 'hovercraft' });
    expect(results.map(({ transcription }) => transcription.id)).toEqual([scene.id]);

    await page.getByRole('link', { name: 'Edit captions' }).click();
    const first = page.getByLabel('Text of cue 1');
    expect(await first.inputValue()).toBe('The hovercraft leaves at noon.');
    await click(page, 'Undo: Replace');
    await click(page, 'Undo: Typing');
    expect(await first.inputValue()).toBe('The fairy leaves at noon.');
    await savedState(page);
  });

  test('renames, reassigns and merges speakers, and works through the review list', async () => {
    const spot = { kind: 'low-confidence', startMs: 3000, endMs: 5000 } as const;
    await saveChange(scene.user, { id: scene.id }, (now) => ({ ...now, review: [spot] }));
    const page = await scene.open('transcript');
    await page.goto(`/transcript/${scene.id}?t=${wordOf(SCRIPT, 'ticket').startMs / 1000}`);
    await expect.poll(() => article(page).locator('[aria-current]').innerText()).toBe('ticket');

    await page.getByLabel('Name of Speaker 1').fill('Ann <b>');
    await page.keyboard.press('Enter');

    await click(page, 'Edit text');
    await article(page)
      .getByRole('textbox')
      .first()
      .evaluate((area: HTMLTextAreaElement) => area.setSelectionRange(26, 49));
    await article(page).getByRole('button', { name: 'Ann <b>' }).click();
    await page.getByText('the 4 selected words').waitFor();
    await page.getByRole('menuitem', { name: 'A new speaker' }).click();
    await click(page, 'Merge Speaker 3');
    await page.getByRole('menuitem', { name: 'Speaker 2' }).click();

    await click(page, /Uncertain words/);
    expect(await playheadOf(page)).toBeGreaterThanOrEqual(spot.startMs);
    await click(page, 'Mark 0:03 as checked');
    await savedState(page);
    const stored = await scene.stored();
    expect(stored.speakers.map(({ name }) => name)).toEqual(['Ann <b>', 'Speaker 2']);
    expect([wordOf(stored, 'ticket').speaker, stored.review]).toEqual(['bo', []]);

    await click(page, 'Export');
    await page.getByRole('link', { name: 'Print or save as PDF' }).click();
    await page.getByLabel('Times').uncheck();
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('body').innerText()).toMatch(
      /^speech\s+0:09 · English · 13 words\s+Ann <b>\s+The fairy leaves at noon\.\s+Speaker 2\s+Have .*right\.$/,
    );
  });

  test('on a phone, folds its tools away above the text, and the list says what is reviewed', async () => {
    const page = await scene.open('transcript');
    await page.setViewportSize({ width: 390, height: 844 });
    const speakers = page.getByRole('region', { name: 'Speakers' });
    await speakers.waitFor({ state: 'hidden' });
    await click(page, 'More tools');
    await speakers.waitFor();

    await click(page, 'Mark as reviewed');
    await page.getByRole('link', { name: 'Transcriptions' }).click();
    await rowOf(page, 'speech').getByText('Reviewed').waitFor();
  });

  test("restores the recogniser's first result from the history", async () => {
    const page = await scene.open('transcript');
    await click(page, /^Revision/);
    await page.getByRole('menuitemradio', { name: 'As recognised' }).click();
    await click(page, 'Restore this revision');
    await page.getByRole('button', { name: 'Undo: Restore' }).waitFor();
    expect(await scene.stored()).toEqual(await scene.user.transcriptOf({ id: scene.id }, 1));
  });

  test('translates, and exports the translation', async () => {
    const page = await scene.open('transcript');
    await click(page, 'Translate');
    await page.getByRole('menuitem', { name: 'New version or translation' }).click();
    await page.getByLabel('Into').selectOption('German');
    await page.getByRole('dialog').getByRole('button', { name: 'Translate' }).click();
    await article(page).getByText('FAIRY', { exact: true }).waitFor();

    const file = await downloadBy(page.getByRole('button', { name: 'Download VTT' }));
    expect([file.name, file.text]).toEqual(['speech.de.vtt', expect.stringContaining('THE FAIRY')]);
    expect(prose(await scene.stored())).toBe(prose(SCRIPT));
  });

  test('shares a read-only page, with or without the recording, until it is revoked', async () => {
    site.allowErrors(/status of 404/);
    const page = await scene.open('transcript');
    const links = page.getByLabel('Link', { exact: true });
    await click(page, 'Share');
    await click(page, 'Make a link');
    const whole = await site.visit(await links.inputValue());
    await article(whole).getByText('ticket').click();
    await expect.poll(() => playheadOf(whole)).toBe(wordOf(SCRIPT, 'ticket').startMs);
    expect(await whole.getByRole('button', { name: /Edit|Revision|Share/ }).count()).toBe(0);
    await expectSoundAppearance(whole);

    await page.getByLabel('Include the recording').uncheck();
    await click(page, 'Make a link');
    await page.getByText('Text only').waitFor();
    const textOnly = await site.visit(await links.first().inputValue());
    const file = await downloadBy(textOnly.getByRole('button', { name: 'Download SRT' }));
    expect(file.text).toContain('The fairy leaves at noon.');
    expect(await textOnly.locator('audio, video').count()).toBe(0);

    await page.getByRole('button', { name: 'Revoke' }).first().click();
    await page.getByText('Text only').waitFor({ state: 'detached' });
    await textOnly.reload();
    await textOnly.getByText('This link no longer works').waitFor();
  });
});
