import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { CONVERTER_PATHS, FIXED_PATHS, FORMAT_PATHS } from '#core/deployment/site.ts';
import { hasBrowser } from '#test/support/browser.ts';
import type { User } from '#test/support/user.ts';
import { routes } from '#web/app/routes.tsx';
import { expectSoundAppearance } from './support/appearance.ts';
import { settled } from './support/public-site.ts';
import { useSite } from './support/site.ts';

/** Each route that isn't a fixed page, with the heading that it must show. */
const FOR_VISITORS = {
  '/blog/:slug': 'SRT or VTT',
  '/signup': 'Create your account',
  '/signin': 'Sign in',
  '/new-password/:userId/:token': 'Choose a new password',
  '/auth': 'Sign in',
  '/forgot-password': 'password',
  '/reset-password': 'password',
  '/share/:token': 'speech',
  '/invitation/:token': 'Join personal',
  '*': 'Page not found',
};

const FOR_USERS = {
  '/dashboard': 'All files',
  '/marks': 'Highlights and comments',
  '/account-settings': 'Account settings',
  '/accountsettings': 'Account settings',
  '/credit-history': 'Credit history',
  '/transcript/:id': 'speech',
  '/transcript/:id/print': 'speech',
  '/caption-editor/:id': 'speech',
  '/video/:id': 'speech',
  '/automations': 'Automations',
  '/automation-editor/:id': 'Export captions',
  '/automation-history': 'utomation',
  '/integrations': 'Integrations',
  '/admin': 'Admin',
  '/blog-editor': 'Blog',
  '/blog/new': 'Blog',
};

/** These differ only in their words from the first of their template. */
const LIKE_A_SCANNED_PAGE = [...CONVERTER_PATHS.slice(1), ...FORMAT_PATHS.slice(1)];

test('no route of the app is left out below', () => {
  const paths = routes[0].children.flatMap(({ children }) => children.map(({ path }) => path));
  const visited = [...FIXED_PATHS, ...Object.keys(FOR_VISITORS), ...Object.keys(FOR_USERS)];
  expect(visited.sort()).toEqual(paths.sort());
});

describe.runIf(hasBrowser())('in both themes and at both widths', { timeout: 600_000 }, () => {
  const site = useSite({ env: { CUEWRIGHT_FIRST_ADMIN: '*' } });
  let admin: User;
  let addressOf: (route: string) => string;

  beforeAll(async () => {
    admin = await site.app.signUp();
    const { id, workspace_id } = await admin.transcribe('test/fixtures/speech.mp4', {
      language: 'en',
    });
    const { token } = await admin.api('createShareLink', { id });
    const automation = await admin.api('createAutomation', {
      name: 'Export captions',
      steps: [{ id: 'export', type: 'export', formats: ['srt'] }],
    });
    const invitation = await admin.api('inviteMember', {
      id: workspace_id,
      email: 'ada@example.com',
      role: 'editor',
    });
    addressOf = (route) =>
      route
        .replace('*', '/convert-xyz-to-text')
        .replace(':slug', 'srt-vs-vtt')
        .replace(':token', route.startsWith('/share') ? token : invitation.token)
        .replace(':id', route.startsWith('/automation') ? automation.id : id);
  });

  /** Gives the page's main heading. */
  async function expectSound(page: Page, route: string) {
    await page.goto(addressOf(route));
    await settled(page);
    await expectSoundAppearance(page);
    return page.locator('h1').textContent();
  }

  async function expectNoOverflow(page: Page, path: string) {
    await page.setViewportSize({ width: 360, height: 900 });
    await page.goto(addressOf(path));
    await settled(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }

  test('every fixed page is sound, and stays the page that was prerendered', async () => {
    const page = await site.visit('/');
    for (const path of FIXED_PATHS) {
      const html = await (await fetch(site.app.origin + path)).text();
      if (LIKE_A_SCANNED_PAGE.includes(path)) await expectNoOverflow(page, path);
      else await expectSound(page, path);
      expect(html).toContain(`<title>${await page.title()}</title>`);
      expect(await page.locator('title, [rel=canonical], [name=description]').count()).toBe(3);
    }
  });

  test("every other visitor's route is sound", async () => {
    const page = await site.visit('/');
    for (const [route, heading] of Object.entries(FOR_VISITORS)) {
      expect(await expectSound(page, route), route).toContain(heading);
    }
  });

  test('every signed-in route is sound', async () => {
    const page = await site.visitAs(admin);
    for (const [route, heading] of Object.entries(FOR_USERS)) {
      expect(await expectSound(page, route), route).toContain(heading);
    }
  });
});
