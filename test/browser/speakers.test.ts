import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { renameSpeaker } from '#core/edits/speakers.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { latestOf, saveChange } from '#test/support/editing.ts';
import { seedConversation } from '#test/support/seed.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { savedState } from './support/scene.ts';
import { useSite } from './support/site.ts';

const [ADA, BO, CY] = [1, 2, 3];

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const namesOn = (page: Page) =>
  page
    .getByRole('region', { name: 'Speakers' })
    .getByRole('textbox')
    .evaluateAll((fields: HTMLInputElement[]) => fields.map(({ value }) => value));

async function rename(page: Page, from: string, to: string) {
  await page.getByLabel(`Name of ${from}`).fill(to);
  await page.keyboard.press('Enter');
}

describe.runIf(hasBrowser())('speakers', () => {
  const site = useSite();

  test('changes their number despite a lost answer and another tab, and undoes it', async () => {
    site.allowErrors(/Failed to load resource/);
    const user = await site.app.signUp();
    const { id } = await seedConversation(site.app, user, [ADA, BO, CY, ADA, BO, CY, ADA], {
      count: 1,
    });
    const page = await site.visitAs(user, `/transcript/${id}`);
    await page.getByText('Made with made/up').waitFor();
    await button(page, 'Wrong number of speakers?').click();
    await page.getByLabel('How many people speak?').selectOption('3 speakers');
    await expectSoundAppearance(page);

    await saveChange(user, { id }, (now) => renameSpeaker(now, 's1', 'Ada'));
    await button(page, 'Label again').click();
    await page.getByText(/changed somewhere else/).waitFor();

    const loseAnswer = async (route) => {
      await route.fetch();
      await route.abort();
    };
    await page.route('**/speakers', loseAnswer, { times: 1 });
    await button(page, 'Label again').click();
    await page.getByText(/could not be reached/).waitFor();

    await button(page, 'Label again').dblclick();
    await page.getByText('Labelled as 3 speakers').waitFor();
    await expect.poll(() => namesOn(page)).toEqual(['Ada', 'Speaker 2', 'Speaker 3']);
    expect((await latestOf(user, { id })).revision).toBe(3);

    await button(page, 'Undo: Change the number of speakers').click();
    await expect
      .poll(async () => (await latestOf(user, { id })).transcript.speakers)
      .toEqual([{ id: 's1', name: 'Ada' }]);
  });

  test('remembers voices, suggests their names in a later file, and forgets one', async () => {
    const user = await site.app.signUp();
    const first = await seedConversation(site.app, user, [ADA, BO, ADA, BO]);
    const later = await seedConversation(site.app, user, [CY, BO, ADA, CY, BO, ADA], { seed: 1 });
    const page = await site.visitAs(user, `/transcript/${first.id}`);
    for (const [index, name] of ['Ada', '<b>Bo</b>'].entries()) {
      await rename(page, `Speaker ${index + 1}`, name);
      await button(page, `Remember voice of ${name}`).click();
      await page.getByRole('dialog').getByRole('button', { name: 'Remember voice' }).click();
      await page.getByText('Remembered', { exact: true }).nth(index).waitFor();
    }

    await page.goto(`/transcript/${later.id}`);
    await page.getByText('Speaker 2 sounds like <b>Bo</b>').waitFor();
    await expectSoundAppearance(page);
    expect(await namesOn(page)).toEqual(['Speaker 1', 'Speaker 2', 'Speaker 3']);
    // The second click lands on the next suggestion, which moves up.
    await button(page, 'Use this name: <b>Bo</b>').dblclick();
    await button(page, 'Dismiss Ada').click();
    await page.getByRole('list', { name: 'Suggested names' }).waitFor({ state: 'hidden' });
    await savedState(page);
    expect(await namesOn(page)).toEqual(['Speaker 1', '<b>Bo</b>', 'Speaker 3']);
    expect((await user.api('suggestNames', later)).suggestions).toEqual([]);

    await page.getByRole('link', { name: 'Transcriptions' }).first().click();
    await button(page, /^Workspace:/).click();
    await page.getByRole('menuitem', { name: 'Known voices' }).click();
    await button(page, 'Forget Ada').dblclick();
    await page.getByText('1 of 50 used').waitFor();
    const { voices } = await user.api('listKnownVoices', { id: first.workspace_id });
    expect(voices.map(({ name }) => name)).toEqual(['<b>Bo</b>']);
  });
});
