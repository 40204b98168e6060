import { describe, expect, onTestFinished, test, beforeAll } from 'vitest';
import { DEFAULT_LIMITS } from '#core/plans/limits.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { JAVASCRIPT_BUDGET_BYTES, watchJavaScript } from '#test/support/javascript-weight.ts';
import type { User } from '#test/support/user.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { submitCredentials } from './support/controls.ts';
import { downloadBy, dropFile, fixture } from './support/files.ts';
import { started } from './support/public-site.ts';
import { newAddress, PASSWORD, useSite } from './support/site.ts';
import { arrival, pickPaths, recordsOf, saveAs } from './support/uploads.ts';

describe.runIf(hasBrowser())('the public site', () => {
  const site = useSite({ env: { CUEWRIGHT_FIRST_ADMIN: '*' } });
  const open = async (path: string) => started(await site.visit(path));
  let admin: User;

  beforeAll(async () => {
    admin = await site.app.signUp();
  });

  async function limitFree(changes: Partial<typeof DEFAULT_LIMITS.free>) {
    await admin.api('setUploadLimits', { ...DEFAULT_LIMITS.free, ...changes });
    onTestFinished(async () => void (await admin.api('setUploadLimits', DEFAULT_LIMITS.free)));
  }

  describe('the home page', () => {
    test('keeps within its budget, and starts in the dark theme without a fault', async () => {
      const page = await open('/');
      await page.getByRole('button', { name: 'Use the dark theme' }).click();
      const weigh = watchJavaScript(page);
      await page.reload({ waitUntil: 'networkidle' });
      await (await started(page)).getByRole('button', { name: 'Use the light theme' }).click();
      expect(await page.getAttribute('html', 'class')).toBe('light');
      expect(await weigh()).toBeGreaterThan(50_000);
      expect(await weigh()).toBeLessThanOrEqual(JAVASCRIPT_BUDGET_BYTES);
    });

    test('plays its sample from a word, with transcript and caption in step', async () => {
      const sample = (await open('/')).getByRole('figure', { name: 'A sample' });
      await sample.getByText('simple.', { exact: true }).click();
      await sample.locator('[aria-current]', { hasText: /recordings|next/ }).waitFor();
      await sample.getByRole('button', { name: 'Pause the sample' }).click();

      await sample.getByRole('slider').fill('7000');
      expect(await sample.locator('p').first().textContent()).toBe(
        'So what makes a caption easy to read?',
      );
      await sample.getByRole('button', { name: 'SRT', exact: true }).click();
      expect(await downloadBy(sample.getByRole('button', { name: 'sample.srt' }))).toEqual({
        name: 'sample.srt',
        text: await sample.locator('pre').textContent(),
      });
    });
  });

  describe('going to another page', () => {
    test('shows the placeholder and the bar, resets the scroll and changes the head', async () => {
      const page = await open('/');
      let release: () => void;
      const released = new Promise<void>((resolve) => (release = resolve));
      await page.route('**/assets/faq-*.js', (route) => released.then(() => route.continue()));
      await page.emulateMedia({ reducedMotion: 'no-preference' });

      await page.getByRole('contentinfo').getByRole('link', { name: 'FAQ' }).click();
      await page.getByRole('status').filter({ hasText: 'Loading...' }).locator('img').waitFor();
      const bar = page.locator('.animate-route');
      expect(await bar.evaluate((it) => getComputedStyle(it).animationDuration)).toMatch(/^0\.3s/);
      release();
      await page.getByRole('heading', { name: 'Frequently asked questions' }).waitFor();
      expect(await page.evaluate(() => window.scrollY)).toBe(0);
      expect(await page.locator('[rel=canonical]').getAttribute('href')).toBe(
        `${site.app.origin}/faq`,
      );
    });

    test("works from a phone's menu, which then closes", async () => {
      const page = await open('/');
      await page.setViewportSize({ width: 360, height: 700 });
      await page.getByRole('button', { name: 'Menu' }).click();
      await page.getByRole('navigation', { name: 'Site' }).getByText('Pricing').click();
      await page.getByRole('list', { name: 'Plans' }).waitFor();
      expect(await page.getByRole('navigation', { name: 'Site' }).count()).toBe(0);
    });
  });

  test('scroll depths reach a data layer, once each', async () => {
    const page = await open('/features');
    await page.evaluate(async () => {
      window.dataLayer = [];
      for (const share of [0.3, 1, 0.3, 1]) {
        window.scrollTo(0, share * document.documentElement.scrollHeight);
        await new Promise((resolve) => addEventListener('scroll', resolve, { once: true }));
      }
    });
    expect(await page.evaluate(() => window.dataLayer)).toEqual(
      [25, 50, 75, 100].map((percent) => ({
        event: 'scroll_depth',
        percent,
        page_path: '/features',
      })),
    );
  });

  describe('pricing', () => {
    test('shows the limits that are enforced, and leads to a plan by way of signing up', async () => {
      await limitFree({ daily_transcription_limit: 4, max_duration_minutes: 12 });
      const page = await open('/pricing');
      await page.getByText('4 files a day').waitFor();
      await page.getByText('Files up to 12 minutes and 100 MB').waitFor();
      await page.getByText('This site takes no payments.').waitFor();

      await page.getByRole('link', { name: 'Choose Pro' }).click();
      const email = newAddress();
      await submitCredentials(page, email, PASSWORD);
      await page.getByLabel('Code').waitFor();
      await site.confirm(page, email);
      await page.getByRole('button', { name: 'Request Pro' }).waitFor();
    });

    test('says so when it has no limits, in a toast that a swipe of 20 px dismisses', async () => {
      site.allowErrors(/status of 403/);
      const page = await open('/');
      await page.route('**/api/upload-limits', (route) => route.fulfill({ status: 403 }));
      await page.goto('/pricing');
      await page.getByText('3 files a day').waitFor();
      await page.getByText('may not be the ones that apply').waitFor();

      const toast = page.locator('[data-sonner-toast]', {
        hasText: 'Failed to load upload limits',
      });
      /** Slowly, since a flick of any length dismisses it. */
      async function swipe(px: number) {
        await toast.hover({ position: { x: 8, y: 8 } });
        const { x, y } = await toast.boundingBox();
        await page.mouse.down();
        await page.mouse.move(x + 8 + px, y + 8, { steps: 4 });
        await page.waitForTimeout(400);
        await page.mouse.up();
      }
      await swipe(15);
      expect(await toast.getAttribute('data-swipe-out')).toBe('false');
      await swipe(22);
      // The pointer is still on it, so it would not time out.
      await toast.waitFor({ state: 'detached', timeout: 10_000 });
    });
  });

  test('a contact message reaches the inbox, and one too many is refused and kept', async () => {
    site.allowErrors(/status of 429/);
    const page = await open('/contact');
    const send = page.getByRole('button', { name: 'Send the message' });
    await send.click();
    await page.getByText('Enter your name').waitFor();

    const message = { name: 'Åsa', email: newAddress(), message: 'Is <b>this</b> read?' };
    async function write() {
      await page.getByLabel('Name').fill(message.name);
      await page.getByLabel('E-mail').fill(`${message.email} `);
      await page.getByLabel('Message').fill(message.message);
      await send.click();
    }
    await write();
    await page.getByRole('button', { name: 'Write another' }).click();
    expect((await admin.api('getInbox', {})).messages).toMatchObject([message]);

    // More than the limit, in case the hour turns meanwhile.
    for (let sent = 0; sent < 6; sent++)
      await admin.api('sendContactMessage', message).catch(() => undefined);
    // The same words at once would count as a double click.
    message.message = 'And this?';
    await write();
    await page.getByText('Too many messages').waitFor();
    expect(await page.getByLabel('Message').inputValue()).toBe(message.message);
  });

  test('a review is absent until a user has written it and an admin approved it', async () => {
    const user = await site.app.signUp();
    const page = await open('/reviews');
    await page.getByText('No reviews yet').waitFor();
    await page.getByRole('link', { name: 'Sign in to write one' }).click();
    await submitCredentials(page, user.email, user.password);

    await page.getByLabel('Name to show').fill('A tester');
    await page.getByLabel('Your review').fill('<i>Tried</i> in a test.');
    await page.getByRole('button', { name: 'Send the review' }).click();
    await page.getByText('Choose a rating').waitFor();
    await page.getByLabel('4 stars').check();
    await page.getByRole('button', { name: 'Send the review' }).click();
    await page.getByText('once an admin has approved it').waitFor();
    expect((await user.api('listReviews', {})).reviews).toEqual([]);

    const [{ user_id: userId, created_at }] = (await admin.api('getInbox', {})).reviews;
    await admin.api('approveReview', { userId, created_at });
    await page.reload();
    await page.getByText('<i>Tried</i> in a test.').waitFor();
    await page.getByRole('heading', { name: '4.0 out of 5' }).waitFor();
    await expectSoundAppearance(page);
  });

  test("the legal pages name the operator from the admin's settings, and the recogniser", async () => {
    const visitor = await open('/privacypolicy');
    await visitor.getByText('has not published a name and address').waitFor();
    await visitor.getByText('This site uses the open models').waitFor();

    const page = await site.visitAs(admin, '/admin?tab=settings');
    await page.getByLabel('Legal name').fill('Example & <Sons>');
    await page.getByLabel('Postal address').fill('1 Example Street\nExampleton');
    await page.getByRole('button', { name: 'Save the operator' }).click();
    await page.getByText('Operator saved').waitFor();

    for (const path of ['/privacypolicy', '/termsofuse', '/contact']) {
      await visitor.goto(path);
      expect(await visitor.locator('address').innerText()).toBe(
        'Example & <Sons>\n1 Example Street\nExampleton',
      );
    }
  });

  describe("a landing page's file", () => {
    test('uploads once, after signing up by the link, and comes back as that output', async () => {
      const page = await open('/mp3-to-vtt-generator');
      await pickPaths(page, ['test/fixtures/speech.mp3'], 'Choose a file');
      await page.waitForURL('/signup');
      await page.reload();
      await page.getByText('speech.mp3 will upload as soon as').waitFor();
      const email = newAddress();
      await submitCredentials(page, email, PASSWORD);
      await page.getByLabel('Code').waitFor();

      // A headless browser takes every tab for visible.
      await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
      const tab = await page.context().newPage();
      await tab.goto((await site.mailTo(email)).link);
      await tab.getByText('Your VTT is ready.').waitFor();
      await expectSoundAppearance(tab);
      await tab.reload();
      const { name, text } = await downloadBy(tab.getByRole('button', { name: 'Download VTT' }));
      expect(name).toBe('speech.vtt');
      expect(text).toMatch(/^WEBVTT\n[^]*morning train/i);

      await page.reload();
      await page.getByText('1 file', { exact: true }).waitFor();
      expect(await page.getByRole('list', { name: 'Conversions' }).count()).toBe(0);
    });

    test('can be dropped by someone who is signed in, and says why if it fails', async () => {
      const user = await site.app.signUp();
      const page = await site.visitAs(user);
      await page.goto('/convert-mp4-to-text');
      await page.getByText('It uploads at once.').waitFor();
      await dropFile(page, fixture('no-sound.mp4'));
      await page.getByRole('list', { name: 'Conversions' }).getByText('no sound track').waitFor();
      expect(await arrival(user)).toMatchObject({ input_method: 'drop' });
    });

    test('is turned away before signing up if it is empty or too large, and can be taken back', async () => {
      await limitFree({ max_file_bytes: 20_000 });
      const page = await open('/generate-srt-file');
      await page.getByText('30 minutes and 20 KB').waitFor();
      await pickPaths(page, [saveAs('nothing.mp3', '')], 'Choose a file');
      await page.getByText('nothing.mp3 is empty.').waitFor();
      await pickPaths(page, ['test/fixtures/speech.mp3'], 'Choose a file');
      await page.getByText('is over the Free plan’s 20 KB').waitFor();

      await page.getByRole('button', { name: 'sign in to upload it' }).click();
      await page.getByRole('button', { name: 'Don’t upload' }).click();
      const user = await site.app.signUp({ plan: 'pro' });
      await submitCredentials(page, user.email, user.password);
      await page.getByRole('button', { name: 'Try a sample' }).waitFor();
      await page.waitForTimeout(500);
      expect(await recordsOf(user)).toEqual([]);
    });
  });
});
