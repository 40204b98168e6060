import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { webServer } from '#test/integration/support/web-server.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { fixture } from '#test/support/fixture.ts';
import { actionsAs, signInAs } from '#test/support/user.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { buttonIn, press, submitCredentials } from './support/controls.ts';
import { loseAnswer, OFFLINE } from './support/network.ts';
import { PASSWORD, useSite } from './support/site.ts';

const ADMIN = { email: 'first@example.com', password: PASSWORD };
const EMPTY_DASHBOARD = 'Transcribe your first file';

describe.runIf(hasBrowser())('a private site', () => {
  const site = useSite({
    env: {
      CUEWRIGHT_PRIVATE: '1',
      CUEWRIGHT_FIRST_ADMIN: '*',
      CUEWRIGHT_ALLOWED_PRIVATE_HOSTS: '127.0.0.1',
    },
  });

  test('is set up, joined and got back into with no mail and no terminal', async () => {
    const admin = await site.visit('/');
    await admin.getByText("The first account is this site's admin").waitFor();
    await submitCredentials(admin, ADMIN.email, PASSWORD);
    await admin.getByText(EMPTY_DASHBOARD).waitFor();

    await admin.goto('/admin');
    site.allowErrors(OFFLINE);
    await admin.getByLabel('Invite by e-mail address').fill('ann@example.com');
    await loseAnswer(admin, '**/api/admin/invitations', 'POST');
    await buttonIn(admin, 'Make a link').dblclick();
    const invitation = await admin
      .getByRole('figure', { name: /ann@example.com/ })
      .getByRole('code')
      .innerText();
    await expectSoundAppearance(admin);

    const ann = await site.visit('/pricing');
    await ann.getByText('Accounts are by invitation').waitFor();
    await ann.goto(invitation);
    await ann.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await press(ann, 'Create account');
    await ann.getByText(EMPTY_DASHBOARD).waitFor();
    for (const path of ['/dashboard', '/account-settings']) {
      await ann.goto(path);
      await ann
        .getByText(/Each file can be|Two-factor/)
        .first()
        .waitFor();
      expect(await ann.locator('body').innerText()).not.toMatch(
        /\b(plan|credit|pricing|upgrade|subscription)/i,
      );
    }

    await admin.reload();
    await press(admin, 'Reset password');
    await ann.goto(await admin.getByRole('dialog').getByRole('code').innerText());
    site.allowErrors(/status of 40[01]/);
    await ann.getByLabel('New password').fill('another horse');
    await press(ann, 'Change the password');
    await ann.getByText('Your password has been changed.').waitFor();
    await submitCredentials(ann, 'ann@example.com', 'another horse');
    await ann.waitForURL('/dashboard');
  });

  test('can be installed, and takes a recording from the share sheet across a sign-in', async () => {
    const page = await site.visit('/signin');
    const manifest = await (await page.request.get('/manifest.webmanifest')).json();
    const { errors } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect(errors).toEqual([]);
    for (const { src, sizes } of manifest.icons) {
      const png = await (await page.request.get(src)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }

    // The system opens the manifest's address with the files in a form.
    await expect
      .poll(() =>
        page.evaluate(
          async (scope) => (await navigator.serviceWorker.getRegistration(scope))?.active?.state,
          manifest.share_target.action,
        ),
      )
      .toBe('activated');
    await page.evaluate(({ action, method, enctype, params }) => {
      const form = Object.assign(document.createElement('form'), {
        id: 'sheet',
        action,
        method,
        enctype,
      });
      form.append(
        Object.assign(document.createElement('input'), {
          type: 'file',
          name: params.files[0].name,
        }),
      );
      document.body.append(form);
    }, manifest.share_target);
    const memo = {
      name: 'Mémo 1.mp3',
      mimeType: 'audio/mpeg',
      buffer: readFileSync(fixture('speech.mp3')),
    };
    await page.locator('#sheet input').setInputFiles(memo);
    await Promise.all([
      page.waitForEvent('load'),
      page.locator('#sheet').evaluate((form) => form.submit()),
    ]);

    await submitCredentials(page, ADMIN.email, PASSWORD);
    await page.getByRole('dialog').getByText(memo.name).waitFor();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Transcribe/ })
      .click();
    const { api } = actionsAs(site.app, (await signInAs(site.app, ADMIN.email)).token);
    await expect
      .poll(async () => (await api('listTranscriptions', {})).transcriptions)
      .toMatchObject([{ original_filename: 'Mémo 1', has_original: true }]);
  });

  test('follows a podcast, and shows what goes wrong with it', async () => {
    const titles = ['First'];
    using host = await webServer((response, { path }) => {
      const items = titles.map(
        (title) => `<item><title>${title}</title><enclosure url="/${title}.mp3"/></item>`,
      );
      if (path === '/feed')
        response.end(`<rss><channel><title>The show</title>${items.join('')}</channel></rss>`);
      else response.writeHead(404).end();
    });
    const page = await site.visitAs(ADMIN);
    await press(page, 'From a link');
    await page.getByLabel('Link', { exact: true }).fill(`${host.origin}/feed`);
    await press(page, 'Continue');
    await buttonIn(page, 'Follow').dblclick();

    await press(page, 'Podcasts');
    titles.push('Second');
    await press(page, 'Check now');
    const episodes = page.getByRole('list', { name: 'Latest episodes' });
    await episodes.getByText(/404/).waitFor();
    expect(await episodes.getByRole('listitem').allInnerTexts()).toEqual([
      expect.stringMatching(/^Second/),
    ]);
    await expectSoundAppearance(page);

    await press(page, 'Unfollow');
    await page.getByText('This workspace follows none.').waitFor();
  });
});
