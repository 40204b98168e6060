import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { TOTP } from 'otpauth';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { hasBrowser } from '#test/support/browser.ts';
import { startStripe } from '#test/support/loopback-stripe.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { eventually } from '#test/support/user.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { press, submitCredentials } from './support/controls.ts';
import { useSite } from './support/site.ts';

const REFUSED = /status of 40\d/;
const stripe = await startStripe();

async function download(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await file.path());
}

describe.runIf(hasBrowser())('account settings', () => {
  const site = useSite({ env: stripe.env });

  test('the name, the theme and the defaults are kept, at both addresses', async () => {
    const user = await site.app.signUp();
    const page = await site.visitAs(user, '/account-settings');
    await page.getByText(/Resets in \d+h \d+m/).waitFor();
    await page.getByRole('button', { name: 'Get Pro' }).waitFor();
    await expectSoundAppearance(page);

    await page.getByLabel('Name', { exact: true }).fill('<b>R&D</b>');
    await press(page, 'Save name');
    await page.getByLabel('Always start with the same settings').check();
    await page.getByLabel('Language').selectOption('de');
    await press(page, 'Save defaults');
    await page.getByLabel('Theme', { exact: true }).selectOption('dark');
    await eventually(
      async () => (await user.api('getProfile', {})).transcription_defaults ?? false,
    );

    await page.goto('/accountsettings');
    expect(await page.getByLabel('Name', { exact: true }).inputValue()).toBe('<b>R&D</b>');
    expect(await page.getByLabel('Language').inputValue()).toBe('de');
    expect(await page.getAttribute('html', 'class')).toBe('dark');
  });

  test('a new password and a code from an app are then needed to sign in', async () => {
    site.allowErrors(REFUSED);
    const user = await site.app.signUp();
    const page = await site.visitAs(user, '/account-settings');
    await page.getByLabel('Current password', { exact: true }).fill('not the password');
    await page.getByLabel('New password', { exact: true }).fill('another password');
    await press(page, 'Change password');
    await page
      .getByRole('alert')
      .filter({ hasText: /current password/ })
      .waitFor();
    await page.getByLabel('Current password', { exact: true }).fill(user.password);
    await press(page, 'Change password');
    await page.getByText('Your password has been changed').waitFor();

    await press(page, 'Set up');
    const app = new TOTP({ secret: await page.getByRole('dialog').locator('code').innerText() });
    await expectSoundAppearance(page);
    await page.getByLabel('Code', { exact: true }).fill(app.generate());
    await press(page, 'Turn on');
    await page.getByText('Two-factor sign-in is on').waitFor();

    const other = await site.visit('/signin');
    await submitCredentials(other, user.email, 'another password');
    await other.getByLabel('Code').fill(app.generate({ timestamp: 0 }));
    await press(other, 'Sign in');
    await other.getByText('That code is not right').waitFor();
    // A code works once, so this is the next one.
    await other.getByLabel('Code').fill(app.generate({ timestamp: Date.now() + 30_000 }));
    await press(other, 'Sign in');
    await other.waitForURL('/dashboard');

    await press(other, 'Account');
    await other.getByRole('menuitem', { name: 'Sign out' }).click();
    await other.waitForURL('/');
    await page.reload();
    await page.waitForURL('/signin');
  });

  test('a plan is bought, changed and left to end', async () => {
    site.allowErrors(REFUSED);
    const user = await site.app.signUp();
    const page = await site.visitAs(user, '/account-settings');
    await press(page, 'Get Pro');
    await page.getByText('0, no limit').waitFor();

    await press(page, 'Switch to Enterprise');
    await press(page, 'Switch plan');
    await page.getByRole('button', { name: 'Switch to Pro' }).waitFor();
    await press(page, 'Stop renewing');
    await page.getByRole('button', { name: 'Renew automatically' }).waitFor();
    expect(await user.api('getProfile', {})).toMatchObject({
      plan_type: 'enterprise',
      auto_renew: false,
    });
  });

  test('the credit history shows charges and refunds, and downloads as text', async () => {
    const user = await site.app.signUp();
    await seedTranscription(site.app, user, { fileName: '=1+1.mp3' });
    await user.api('cancelTranscription', await user.start({ fileName: 'Called off.mp3' }));

    const page = await site.visitAs(user, '/credit-history');
    await page.getByRole('row', { name: /Refund.*Called off/ }).waitFor();
    await page.getByText('1 of 10').waitFor();
    expect(await page.getByRole('row', { name: /Charge/ }).count()).toBe(2);
    await expectSoundAppearance(page);
    expect((await download(page, 'Download CSV')).toString()).toContain("'=1+1");
  });

  test('everything can be taken away, and the account then deleted', async () => {
    site.allowErrors(REFUSED);
    const user = await site.app.signUp();
    await seedTranscription(site.app, user, { text: 'Mine to keep.' });
    const page = await site.visitAs(user, '/account-settings');
    const files = Object.values(unzipSync(await download(page, 'Export')));
    expect(files.some((file) => strFromU8(file).includes('Mine to keep.'))).toBe(true);

    await press(page, 'Delete…');
    await page.getByLabel('Type your e-mail address').fill(user.email);
    await press(page, 'Delete my account');
    await page.waitForURL('/');
    await eventually(() => user.signIn().then(() => false, Boolean));
  });
});
