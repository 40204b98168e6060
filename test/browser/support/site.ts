import { randomUUID } from 'node:crypto';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { type App, startApp } from '#test/support/app.ts';
import { launchBrowser } from '#test/support/browser.ts';
import type { User } from '#test/support/user.ts';
import { submitCredentials } from './controls.ts';

export const PASSWORD = 'correct horse';
export const newAddress = () => `user+${randomUUID().slice(0, 8)}@example.com`;

/** Long enough for a transcription on a busy machine. */
const PATIENCE_MS = 60_000;

/**
 * Runs the whole app and a browser for a file of tests. A test fails if any of its pages throws,
 * opens an alert or logs an error that it didn't allow.
 */
export function useSite(options?: Parameters<typeof startApp>[0], browserFlags?: string[]) {
  let app: App;
  let browser: Browser;
  let problems: string[] = [];
  let allowed: RegExp[] = [];
  let dismissals: Promise<void>[] = [];

  beforeAll(async () => {
    [app, browser] = await Promise.all([startApp(options), launchBrowser(browserFlags)]);
  });

  afterEach(async () => {
    const unexpected = problems.filter((text) => !allowed.some((pattern) => pattern.test(text)));
    await Promise.all(dismissals);
    await Promise.all(browser.contexts().map((context) => context.close()));
    [problems, allowed, dismissals] = [[], [], []];
    expect(unexpected).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await app?.stop();
  });

  function watch(context: BrowserContext) {
    context.on('weberror', (event) => problems.push(String(event.error())));
    context.on('console', (message) => {
      if (message.type() === 'error') problems.push(message.text());
    });
    context.on('dialog', (dialog) => {
      problems.push(`${dialog.type()} dialog`);
      dismissals.push(dialog.dismiss());
    });
  }

  /** A page in a browser profile of its own. */
  async function visit(path: string, profile: BrowserContextOptions = {}): Promise<Page> {
    const context = await browser.newContext({
      baseURL: app.origin,
      viewport: { width: 1440, height: 900 },
      reducedMotion: 'reduce',
      ...profile,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    watch(context);
    const page = await context.newPage();
    await page.goto(path);
    return page;
  }

  async function mailTo(email: string) {
    const { text } = await app.latestMail(email);
    return { code: /\b\d{6}\b/.exec(text)?.[0] ?? '', link: /http[^\s\]]+/.exec(text)?.[0] ?? '' };
  }

  /** Stops at the step that asks for the code. */
  async function beginSignUp() {
    const email = newAddress();
    const page = await visit('/signup');
    await submitCredentials(page, email, PASSWORD);
    await page.getByLabel('Code').waitFor();
    return { page, email };
  }

  async function confirm(page: Page, email: string) {
    await page.getByLabel('Code').fill((await mailTo(email)).code);
    await page.getByRole('button', { name: 'Confirm' }).click();
  }

  /** A new user, on their empty dashboard. */
  async function newUser() {
    const { page, email } = await beginSignUp();
    await confirm(page, email);
    await page.getByRole('button', { name: 'Try a sample' }).waitFor();
    return { page, email };
  }

  /** Opens a page as a user from `site.app.signUp()`, whose scene a test has set by the API. */
  async function visitAs({ email, password }: User, path = '/dashboard') {
    const page = await visit(path);
    await submitCredentials(page, email, password);
    await page.waitForURL(({ pathname }) => pathname !== '/signin');
    return page;
  }

  /**
   * Tries to leave a page, expects to be asked first, and stays. It leaves by a reload, because
   * Chromium crashes if a profile closes just after one of its tabs was kept from closing.
   */
  async function expectLeavePrompt(page: Page) {
    allowed.push(/beforeunload dialog/);
    const [prompt] = await Promise.all([
      page.waitForEvent('dialog'),
      page.evaluate(() => location.reload()),
    ]);
    await Promise.all(dismissals);
    expect(prompt.type()).toBe('beforeunload');
  }

  return {
    get app() {
      return app;
    },
    visit,
    visitAs,
    mailTo,
    beginSignUp,
    confirm,
    newUser,
    expectLeavePrompt,
    allowErrors: (...patterns: RegExp[]) => allowed.push(...patterns),
  };
}
