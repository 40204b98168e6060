import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { presetFor } from '#core/captions/presets.ts';
import { setCueText } from '#core/edits/text.ts';
import { addTrack } from '#core/edits/tracks.ts';
import { cue, texts, times } from '#test/core/edits/support.ts';
import { saveChange } from '#test/support/editing.ts';
import { testModel } from '#test/support/model.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { press } from './support/controls.ts';
import { savedState, SCRIPT, useScene } from './support/scene.ts';
import { useSite } from './support/site.ts';

const field = (page: Page, name: string, number: number) =>
  page.getByRole('textbox', { name: `${name} of cue ${number}`, exact: true });

describe.skipIf(!hasBrowser() || !(await testModel()))('saving', () => {
  const site = useSite();
  const scene = useScene(site);
  const elsewhere = (change) => saveChange(scene.user, { id: scene.id }, change);

  test('brings back the drafts of two closed tabs, after their base has been thinned out', async () => {
    site.allowErrors(/status of 404/);
    const one = await scene.open('caption-editor');
    const [context, address] = [one.context(), one.url()];
    const two = await context.newPage();
    await two.goto(address);
    // A route would let a closing tab's last try through.
    for (const page of [one, two]) {
      await field(page, 'Text', 1).waitFor();
      await page.evaluate(() => {
        window.fetch = () => Promise.reject(new TypeError('Offline'));
      });
    }
    await field(one, 'Text', 1).fill('The ferry leaves at noon.');
    await field(two, 'Text', 3).fill('Thank you, Cuewright.');
    for (const page of [one, two]) await savedState(page, 'Not saved');
    await one.getByRole('alert').getByText('kept on this device').waitFor();

    await press(one, 'Export');
    await one.getByRole('menuitem', { name: 'SubRip' }).click();
    await one.getByText('Nothing was exported').waitFor();
    await Promise.all([one.close(), two.close()]);
    for (let count = 1; count <= 10; count++) {
      await elsewhere((now) => setCueText(now, cue(1), `Have ${count} tickets ready.`));
    }

    const next = await context.newPage();
    await next.goto(address);
    await next.getByText('Unsaved changes from your last visit are back').waitFor();
    await expect
      .poll(async () => texts(await scene.stored()))
      .toEqual(['The ferry leaves at noon.', 'Have 10 tickets ready.', 'Thank you, Cuewright.']);
  });

  test('asks only about the cue that clashes, and keeps the keys that are typed meanwhile', async () => {
    site.allowErrors(/status of 409/);
    const [one, two] = [await scene.open('caption-editor'), await scene.open('caption-editor')];
    await field(one, 'Text', 1).fill('The boat leaves at noon.');
    await field(one, 'Text', 2).fill('Have your pass ready.');
    await savedState(one);
    await field(two, 'Text', 1).fill('The ferry leaves at noon.');

    const conflict = two.getByRole('alertdialog', { name: 'changed somewhere else' });
    await conflict.getByText('in another tab').waitFor();
    await two.keyboard.type(' Be early.');
    await expectSoundAppearance(two);
    await conflict.getByRole('radio', { name: 'The boat leaves' }).check();
    await conflict.getByRole('button', { name: 'Keep these' }).dblclick();
    await savedState(two);
    expect(texts(await scene.stored()).slice(0, 2)).toEqual([
      'The boat leaves at noon. Be early.',
      'Have your pass ready.',
    ]);

    await two.reload();
    await two.getByRole('button', { name: /^Revision/ }).click();
    await two.getByRole('menuitemradio').nth(1).click();
    await two.getByRole('main').getByText('ferry', { exact: true }).first().waitFor();
  });

  test('saves the field that is being typed in, at Ctrl+S', async () => {
    const editor = await scene.open('caption-editor');
    await field(editor, 'Start', 1).fill('0.25');
    await editor.keyboard.press('Control+s');
    await expect.poll(async () => times(await scene.stored())[0][0]).toBe(250);

    const viewer = await scene.open('transcript');
    await viewer.getByLabel(`Name of ${SCRIPT.speakers[0].name}`).fill('Ada');
    await viewer.keyboard.press('Control+s');
    await expect.poll(async () => (await scene.stored()).speakers[0].name).toBe('Ada');
  });

  test('leaves no cue after N and Escape, and reloads to the open track', async () => {
    await elsewhere((now) => addTrack(now, 'Tall', presetFor('vertical', 'en')));
    const page = await scene.open('caption-editor');
    await page.keyboard.press('n');
    await expect.poll(() => field(page, 'Text', 1).inputValue()).toBe('…');
    await page.keyboard.press('Escape');
    await savedState(page);
    expect(texts(await scene.stored())).toEqual(texts(SCRIPT));

    await page.getByRole('button', { name: /^Track:/ }).click();
    await page.getByRole('menuitemradio', { name: 'Tall' }).click();
    await page.waitForURL(/track=/);
    await page.reload();
    await page.getByRole('button', { name: 'Track: Tall' }).waitFor();
  });

  test('names the speaker of the cue after one with two', async () => {
    await elsewhere((now) => ({
      ...now,
      words: now.words.map((word, at) =>
        at === 8 ? { ...word, speaker: now.speakers[1].id } : word,
      ),
    }));
    const page = await scene.open('caption-editor');
    const row = page.getByRole('listitem', { name: 'Cue 3' });
    expect(await row.innerText()).toContain(SCRIPT.speakers[1].name);
  });
});
