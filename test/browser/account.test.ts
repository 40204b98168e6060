import { describe, expect, test } from 'vitest';
import { hasBrowser } from '#test/support/browser.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { submitCredentials } from './support/controls.ts';
import { started } from './support/public-site.ts';
import { newAddress, PASSWORD, useSite } from './support/site.ts';

const REFUSED = /status of 40\d/;

describe.runIf(hasBrowser())('accounts and the shell', () => {
  const site = useSite();

  test('the home page is sound, loads no sign-in code and remembers the theme', async () => {
    const page = await started(await site.visit('/'));
    await page.getByRole('link', { name: 'Create a free account' }).waitFor();
    await expectSoundAppearance(page);
    const loaded = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
    expect(loaded.filter((name) => /amplify|config\.json/.test(name))).toEqual([]);

    await page.getByRole('button', { name: 'Use the dark theme' }).click();
    // With the app held back, only the script in the head can have applied the theme.
    await page.route('**/assets/*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript' }),
    );
    await page.reload();
    expect(await page.getAttribute('html', 'class')).toBe('dark');
  });

  test('a missing chunk reloads the page once, then says so', async () => {
    site.allowErrors(REFUSED, /dynamically imported module/);
    const page = await site.visit('/no/such/page');
    await page.getByRole('heading', { name: 'Page not found' }).waitFor();

    let loads = 0;
    page.on('domcontentloaded', () => (loads += 1));
    await page.route('**/assets/home-*.js', (route) => route.fulfill({ status: 404 }));
    await page.getByRole('link', { name: 'Go to the home page' }).click();
    await page.getByRole('heading', { name: 'This page could not be shown' }).waitFor();
    expect(loads).toBe(1);
  });

  test('sign-up explains what is wrong with the form and with the code', async () => {
    site.allowErrors(REFUSED);
    const email = newAddress();
    const page = await site.visit('/signup');
    await submitCredentials(page, '', '');
    await page.getByText('You must provide either an email or phone number and a').waitFor();
    await submitCredentials(page, email, 'short');
    await page.getByText('Choose a password of at least 8 characters.').waitFor();
    await expectSoundAppearance(page);

    await submitCredentials(page, email, PASSWORD);
    await page.getByLabel('Code').fill('0');
    await page.keyboard.press('Enter');
    await page.getByText('That code is not right.').waitFor();
    await page.getByRole('button', { name: 'Send a new code' }).click();
    await page.getByText('A new code is on its way').waitFor();
    await site.confirm(page, email);
    await page.waitForURL('/dashboard');
  });

  test('the confirmation link signs in both its own tab and the one that signed up', async () => {
    const { page, email } = await site.beginSignUp();
    const tab = await page.context().newPage();
    await tab.goto((await site.mailTo(email)).link);
    await Promise.all([tab.waitForURL('/dashboard'), page.waitForURL('/dashboard')]);
  });

  test('in another browser, the link asks only for the password', async () => {
    const { email } = await site.beginSignUp();
    const page = await site.visit((await site.mailTo(email)).link);
    await page.getByText('Your address is confirmed.').waitFor();
    expect(await page.getByLabel('E-mail').inputValue()).toBe(email);
    await page.keyboard.type(`${PASSWORD}\n`);
    await page.waitForURL('/dashboard');
  });

  test('signing in asks an unconfirmed account for its code, then goes where it was headed', async () => {
    site.allowErrors(REFUSED);
    const { email } = await site.beginSignUp();
    const page = await site.visit('/transcript/unknown');
    await submitCredentials(page, email, 'not the password');
    await page.getByText('Incorrect e-mail address or password.').waitFor();
    await submitCredentials(page, email.toUpperCase(), PASSWORD);
    await site.confirm(page, email);
    await page.waitForURL('/transcript/unknown');
    await page.getByRole('heading', { name: 'Transcript not found' }).waitFor();
  });

  test('signing out ends the session, and a forgotten password can be replaced', async () => {
    const { page, email } = await site.newUser();
    await page.getByRole('button', { name: 'Account' }).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await page.waitForURL('/');
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('Cognito');

    await page.getByRole('link', { name: 'Sign in' }).click();
    await page.getByLabel('E-mail').fill(email);
    await page.getByRole('link', { name: 'Forgot your password?' }).click();
    await page.getByRole('button', { name: 'Send the code' }).click();
    await page.getByLabel('New password').fill('another password');
    await page.getByLabel('Code').fill((await site.mailTo(email)).code);
    await page.keyboard.press('Enter');
    await page.waitForURL('/dashboard');
  });

  test('a token that the API refuses is refreshed, and the call goes through', async () => {
    site.allowErrors(REFUSED);
    const { page } = await site.newUser();
    await page.evaluate(() => {
      const key = Object.keys(localStorage).find((name) => name.endsWith('.accessToken'));
      localStorage.setItem(key, localStorage.getItem(key).replace(/[^.]+$/, 'spoilt'));
    });
    await page.reload();
    await page.getByRole('button', { name: 'Try a sample' }).waitFor();
  });
});
