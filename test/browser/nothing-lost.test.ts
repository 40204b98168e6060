// Lost answers, no network, and pages that something else has overtaken.
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { changePlan, FREE } from '#lambdas/domain/account/plan-changes.ts';
import { getLimits, setLimits } from '#lambdas/store/limits.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { testModel } from '#test/support/model.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { press } from './support/controls.ts';
import { fixture, pickFiles, startTranscribing } from './support/files.ts';
import {
  chooseFromRow,
  expectListed,
  firstWorkspaceId,
  pressInDialog,
  REFUSED,
  searchBoxOf,
  toastOf,
} from './support/library.ts';
import { loseAnswer, OFFLINE } from './support/network.ts';
import { useSite } from './support/site.ts';
import { arrival, holdParts, recordsOf, trayOf } from './support/uploads.ts';

const comeBackTo = (page: Page) => page.evaluate(() => window.dispatchEvent(new Event('focus')));

describe.skipIf(!hasBrowser() || !(await testModel()))('nothing is lost or doubled', () => {
  const site = useSite();

  test('by an answer that never comes', async () => {
    site.allowErrors(OFFLINE);
    const user = await site.app.signUp();
    const page = await site.visitAs(user);
    await loseAnswer(page, '**/start-transcription');
    await page.getByRole('button', { name: 'Try a sample' }).dblclick();
    await arrival(user);
    expect((await user.api('getUsage', {})).count).toBe(1);

    await trayOf(page).waitFor({ state: 'hidden' });
    await page.goto('/integrations');
    await press(page, 'Create a key');
    await page.getByRole('dialog').getByLabel('Name').fill('Script');
    await loseAnswer(page, '**/api-keys');
    await page.keyboard.press('Enter');
    await page.getByText('could not be reached').waitFor();
    await page.getByRole('dialog').getByLabel('Name').press('Enter');
    await page
      .getByText(/cwk_\w{20}/)
      .first()
      .waitFor();
    expect((await user.api('listApiKeys', {})).keys).toHaveLength(1);
  });

  test('by a cancel that is made offline, or a folder that goes while a file waits', async () => {
    site.allowErrors(OFFLINE, REFUSED);
    const user = await site.app.signUp();
    const id = await firstWorkspaceId(user);
    const folder = await user.api('createFolder', { id, name: 'Calls' });
    const page = await site.visitAs(user);
    await page.getByRole('link', { name: /^Calls/ }).click();
    const release = await holdParts(page, 1);
    await pickFiles(page, fixture('speech.mp3', 'one.mp3'), fixture('speech.mp3', 'two.mp3'));
    await startTranscribing(page);
    await page.getByRole('link', { name: 'one', exact: true }).waitFor();
    await user.api('deleteFolder', { id, folderId: folder.id });

    await page.route('**/cancel', (route) => route.abort());
    await trayOf(page)
      .getByRole('button', { name: /Cancel.*one/ })
      .click();
    await toastOf(page, 'as soon as the server can be reached').waitFor();
    release();
    await expect
      .poll(() => recordsOf(user))
      .toMatchObject([
        { original_filename: 'two', folder_id: null, has_original: true },
        { status: 'uploading' },
      ]);

    const next = await page.context().newPage();
    await page.close();
    await next.goto('/dashboard');
    await expect.poll(async () => (await recordsOf(user))[1].error_code).toBe('cancelled');
  });

  test('by a sign-out that is made offline', async () => {
    site.allowErrors(OFFLINE);
    const user = await site.app.signUp();
    const page = await site.visitAs(user);
    await page.getByRole('button', { name: 'Try a sample' }).waitFor();
    await page.context().setOffline(true);
    await press(page, 'Account');
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await page.getByRole('heading', { name: 'Signed out of this browser only' }).waitFor();
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('Cognito');
    await expectSoundAppearance(page);

    await page.context().setOffline(false);
    await page.waitForURL('/');
    await expect(user.api('getProfile', {})).rejects.toMatchObject({ code: 'NOT_AUTHENTICATED' });
  });

  test('by tags, files and a plan that come from elsewhere, or by a stray click or drop', async () => {
    const user = await site.app.signUp();
    const { id } = await seedTranscription(site.app, user, { fileName: 'First.mp3' });
    const page = await site.visitAs(user);
    await chooseFromRow(page, 'First', 'tags');
    await user.api('updateTranscription', { id, tags: ['elsewhere'] });
    await page.getByLabel('Add a tag').fill('here');
    await page.mouse.click(5, 5);
    await pressInDialog(page, 'Save');
    await expect.poll(async () => (await recordsOf(user))[0].tags).toEqual(['elsewhere', 'here']);

    await searchBoxOf(page).fill('juice notes');
    await page.waitForURL(/juice/);
    await expectListed(page, []);
    await seedTranscription(site.app, user, { fileName: 'cabbage_juice-notes.mp3' });
    const pro = {
      ...FREE,
      plan_type: 'pro',
      plan_end: '2999-01-01T00:00:00.000Z',
      reason: 'a test',
    };
    await changePlan(site.app.runtime, user.id, () => pro);
    await comeBackTo(page);
    await expectListed(page, ['cabbage_juice-notes']);
    await page.getByText('pro plan').first().waitFor();

    await page.getByRole('link', { name: 'cabbage_juice-notes' }).click();
    await page.getByText('Hello there.').waitFor();
    const dataTransfer = await page.evaluateHandle(() => {
      const dragged = new DataTransfer();
      dragged.items.add(new File(['sound'], 'Dropped.mp3'));
      return dragged;
    });
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await toastOf(page, 'Dropped.mp3').getByRole('button', { name: 'Transcribe' }).click();
    await page.getByRole('dialog').getByText('Dropped.mp3').waitFor();
  });

  test('by a pause that is made while an automation has a draft', async () => {
    site.allowErrors(REFUSED);
    const user = await site.app.signUp();
    const steps = [{ id: 'one', type: 'tag', tags: ['done'] }];
    const made = await user.api('createAutomation', {
      name: 'Old',
      triggers: ['completed'],
      steps,
    });
    const page = await site.visitAs(user, `/automation-editor/${made.id}`);
    await page.getByLabel('Name', { exact: true }).fill('New');
    await user.api('replaceAutomation', { ...made, enabled: false });
    await page.reload();
    await press(page, 'Save');
    await expect
      .poll(() => user.api('getAutomation', made))
      .toMatchObject({ name: 'New', enabled: false });
  });

  test('by a forgotten password, even before the address was confirmed', async () => {
    site.allowErrors(REFUSED);
    const { page, email } = await site.beginSignUp();
    await page.goto('/forgot-password');
    await page.getByLabel('E-mail').fill(email);
    await press(page, 'Send the code');
    await page.getByLabel('New password').fill('another password');
    await page.getByLabel('Code').fill((await site.mailTo(email)).code);
    await page.keyboard.press('Enter');
    await page.getByText('That code confirmed your address').waitFor();
    await page.getByLabel('Code').fill((await site.mailTo(email)).code);
    await page.keyboard.press('Enter');
    await page.waitForURL('/dashboard');
  });

  test('by a new password, which signs others out and shows what is left', async () => {
    site.allowErrors(REFUSED);
    const user = await site.app.signUp();
    await user.api('createApiKey', { name: 'Stranger' });
    await user.api('createShareLink', { id: (await seedTranscription(site.app, user)).id });
    const [other, page] = [await site.visitAs(user), await site.visitAs(user, '/account-settings')];
    await page.getByLabel('Current password').fill(user.password);
    await page.getByLabel('New password').fill('another password');
    await press(page, 'Change password');

    const review = page.getByRole('dialog', { name: 'what still has access' });
    await review.getByRole('button', { name: 'Revoke Stranger' }).click();
    await expect
      .poll(() => review.getByRole('listitem').allInnerTexts())
      .toEqual([expect.stringContaining('Share link')]);
    await expectSoundAppearance(page);
    await comeBackTo(other);
    await other.waitForURL('/signin');
  });

  test('by uploading a file that is known to be too long', async () => {
    const free = await getLimits(site.app.runtime, 'free');
    await setLimits(site.app.runtime, { ...free, max_duration_minutes: 0.1 });
    const page = await site.visitAs(await site.app.signUp());
    await pickFiles(page, fixture('speech.mp3'));
    const dialog = page.getByRole('dialog');
    expect(await dialog.getByRole('link', { name: 'See plans' }).getAttribute('href')).toBe(
      '/pricing',
    );
    expect(await dialog.getByRole('button', { name: 'Transcribe' }).isDisabled()).toBe(true);
    await press(page, 'It’s shorter than that');
    expect(await dialog.getByRole('button', { name: 'Transcribe' }).isDisabled()).toBe(false);
    await setLimits(site.app.runtime, free);
  });
});
