import type { Page } from 'playwright-core';
import { Webhook } from 'standardwebhooks';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { setAppConfig } from '#lambdas/store/app-config.ts';
import { ALLOW_LOOPBACK, startReceiver } from '#test/support/automation-receiver.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { startModel } from '#test/support/loopback-model.ts';
import { testModel } from '#test/support/model.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { eventually } from '#test/support/user.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { buttonIn } from './support/controls.ts';
import { downloadBy, fixture, pickFiles, rowOf, startTranscribing } from './support/files.ts';
import { useSite } from './support/site.ts';

const model = await startModel();
afterAll(() => model.stop());
const canRecognise = await testModel();

async function addStep(page: Page, name: string) {
  await buttonIn(page, 'Add a step').click();
  await page.getByRole('menuitem', { name }).click();
  await page.getByRole('menu').waitFor({ state: 'detached' });
}

describe.runIf(hasBrowser())('automations', () => {
  const site = useSite({ env: { ...model.env, ...ALLOW_LOOPBACK } });

  test.runIf(canRecognise)(
    'one that is built in the editor corrects speech and delivers it',
    async () => {
      const user = await site.app.signUp();
      const receiver = await startReceiver([500, 410]);
      const { secret } = await user.api('createWebhook', {
        name: 'Our site',
        url: receiver.url,
        events: [],
      });
      const page = await site.visitAs(user);
      await page.getByRole('link', { name: 'Automations' }).click();
      await page.getByRole('link', { name: 'New automation' }).click();

      await addStep(page, 'Re-flow captions');
      await page.getByLabel('Preset').selectOption('vertical');
      await addStep(page, 'Apply a glossary');
      await buttonIn(page, 'Move step 2 up').click();
      await addStep(page, 'Export files');
      await addStep(page, 'Send to a webhook or Slack');
      await buttonIn(page, 'Save').click();
      await page.getByText('Give the automation a name').waitFor();
      expect(await page.getByRole('alert').allInnerTexts()).toEqual([
        'Add at least one replacement',
        'Choose where to send it',
      ]);

      await page.getByLabel('Name', { exact: true }).fill('Publish');
      await page.getByLabel('When a transcription completes').uncheck();
      const twoColumns = 'tea\tcoffee\r\nmorning train\tExpress\r\n';
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await page.evaluate((text) => navigator.clipboard.writeText(text), twoColumns);
      await page.getByLabel('Find 1').press('ControlOrMeta+V');
      await page.getByLabel('Replacement 2').fill('Harbour Express');
      await page.reload();
      await page.getByLabel('Send to', { exact: true }).selectOption({ label: 'Our site' });
      await buttonIn(page, 'Save').click();
      await buttonIn(page, 'Saved').waitFor();

      await page.goto('/dashboard');
      await pickFiles(page, fixture('speech.mp3'));
      await page.getByLabel('Automation').selectOption({ label: 'Publish' });
      await startTranscribing(page);
      await page.getByText('Automation failed').waitFor();
      await rowOf(page, 'speech').getByRole('button', { name: 'Download', exact: true }).waitFor();

      await page.goto('/automation-history');
      const tries = page.getByRole('list', { name: 'Failed tries' }).getByRole('listitem');
      await tries.first().waitFor();
      expect(await tries.allInnerTexts()).toEqual([
        expect.stringMatching(/500/),
        expect.stringMatching(/410/),
      ]);
      await expectSoundAppearance(page);
      await buttonIn(page, 'Retry from this step').click();
      await page.getByText('Sent to Our site').waitFor();

      const { body, headers } = receiver.calls[2];
      const { data } = new Webhook(secret).verify(body, headers);
      expect(data).toMatchObject({
        run: { trigger: 'upload' },
        transcription: { status: 'completed' },
      });
      const srt = await (await fetch(data.files[0].url)).text();
      expect(srt.replace(/\s+/g, ' ')).toContain('The Harbour Express');
      const lines = srt.split(/\r?\n/).filter((line) => !line.includes('-->'));
      expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(25);

      await page.getByRole('link', { name: 'Open the transcript' }).click();
      await page.getByRole('article').getByText('Express').waitFor();
      const saved = await downloadBy(page.getByRole('button', { name: 'speech.srt' }));
      expect(saved.text).toContain(srt);
    },
  );

  test('a template is previewed, refined in a chat, and run by a review', async () => {
    const user = await site.app.signUp();
    const text = `Um, welcome aboard. ${'The ferry leaves at nine. '.repeat(20)}`;
    const file = await seedTranscription(site.app, user, { text, duration_seconds: 52 });
    model.reply = ({ turns }) =>
      turns[0].includes('into chapters')
        ? '0:00 Welcome\n0:15 The ferry\n0:30 Times'
        : 'It leaves at **nine** [0:12]. ![A pixel](/pixel.png) [Click](/elsewhere) <b>Bold</b>';

    const page = await site.visitAs(user, '/automations');
    await page.getByRole('link', { name: 'Podcast show notes' }).click();
    await page.getByText('Refine it in a chat').first().click();
    await page.getByLabel('Try a change').first().fill('Mention the time.');
    await page.keyboard.press('Enter');
    await page.getByRole('log').getByText('nine').waitFor();
    expect(model.calls.at(-1).turns[0]).toMatch(/Summarise.*Mention the time\.$/s);

    await page.getByRole('log').getByRole('button', { name: 'Add to the prompt' }).click();
    await buttonIn(page, 'Preview the steps').click();
    const preview = page.getByRole('region', { name: 'Preview' });
    await preview.getByText('3 chapters').waitFor();
    expect(await preview.getByRole('deletion').first().innerText()).toContain('Um');
    expect(await user.api('getTranscription', file)).toEqual(file);
    await expectSoundAppearance(page);

    await page.getByLabel('When a transcript is marked as reviewed').check();
    await buttonIn(page, 'Save').click();
    await buttonIn(page, 'Saved').waitFor();
    await page.reload();
    await page.getByText('Refine it in a chat').first().click();
    await buttonIn(page, 'In the prompt').waitFor();
    const cached = await page.evaluate(() =>
      Object.entries(localStorage).flatMap(([key, value]) =>
        key.startsWith('chat.') ? JSON.parse(value) : [],
      ),
    );
    const message = expect.objectContaining({ id: expect.any(String) });
    expect(cached).toEqual([
      { version: 1, lastFetched: expect.any(Number), messages: [message, message] },
    ]);

    await page.goto(`/transcript/${file.id}`);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await buttonIn(page, 'Mark as reviewed').click();
    const results = page.getByRole('region', { name: 'Automations' });
    await results.getByRole('img', { name: 'Done' }).waitFor();
    await page.getByRole('article').getByText('Welcome', { exact: true }).waitFor();
    await results.getByText('Chapters', { exact: true }).click();
    await buttonIn(page, 'Copy for YouTube').click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      '0:00 Welcome\n0:15 The ferry\n0:30 Times',
    );

    const otherTab = await page.context().newPage();
    await otherTab.goto(page.url());
    for (const tab of [otherTab, page]) await tab.getByText('Ask about this transcript').click();
    await page.getByLabel('Your question').fill('When does it leave?');
    await buttonIn(page, 'Ask').click();
    await otherTab.getByRole('log').getByText('When does it leave?').waitFor();
    await otherTab.close();
    const answer = page.getByRole('log');
    await answer.getByRole('link', { name: '0:12' }).click();
    await eventually(
      async () => (await page.getByRole('article').locator('[aria-current]').count()) === 1,
    );
    expect(await answer.locator('a, img, b').allInnerTexts()).toEqual(['0:12']);
    await expectSoundAppearance(page);
  });

  test('are nowhere to be found while they are switched off', async () => {
    await setAppConfig(site.app.runtime, { automations: false });
    onTestFinished(() => setAppConfig(site.app.runtime, { automations: true }));
    const page = await site.visitAs(await site.app.signUp(), '/automation-editor/new');
    await page.getByRole('heading', { name: 'Automations are switched off' }).waitFor();
    await buttonIn(page, 'Account').click();
    const places = await page.getByRole('menuitem').allInnerTexts();
    expect(places).toContain('Integrations');
    expect(places).not.toContain('Automations');
  });
});
