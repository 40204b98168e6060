import { describe, expect, test } from 'vitest';
import { PART_BYTES } from '#core/files/parts.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { eventually } from '#test/support/user.ts';
import { rowOf, startTranscribing } from './support/files.ts';
import { useSite } from './support/site.ts';
import { holdParts, pickPaths, recordsOf, speechOfSize, trayOf } from './support/uploads.ts';

describe.runIf(hasBrowser())('the leave guard', () => {
  const site = useSite();
  const path = speechOfSize('lecture.mp3', 2 * PART_BYTES);
  const pathOf = (page) => new URL(page.url()).pathname;

  /** On the dashboard, with a transcript's page both behind it and ahead of it in the history. */
  async function openDashboard() {
    const user = await site.app.signUp();
    const { id } = await user.start({ fileName: 'earlier.mp3' });
    const page = await site.visitAs(user, `/transcript/${id}`);
    await page.locator('header a[href="/dashboard"]').first().click();
    await rowOf(page, 'earlier').getByRole('link').click();
    await page.waitForURL(`/transcript/${id}`);
    await page.goBack();
    return { user, page, id };
  }

  /** Presses a key, and says whether the page kept the browser from acting on it. */
  async function isSwallowed(page, key: string) {
    await page.evaluate(() => addEventListener('keydown', (event) => (window.lastKey = event)));
    await page.keyboard.press(key);
    return page.evaluate(() => window.lastKey.defaultPrevented);
  }

  test('blocks every way out while an upload has progress, until it is cancelled', async () => {
    const { user, page, id } = await openDashboard();
    await holdParts(page, 2);
    await pickPaths(page, [path]);
    await startTranscribing(page);
    await trayOf(page).getByText('50% of 21 MB').waitFor();

    for (const key of ['Backspace', 'Alt+ArrowLeft', 'Alt+ArrowRight']) {
      expect(await isSwallowed(page, key), key).toBe(true);
    }
    await page.getByText('An upload is in progress').waitFor();

    // A blocked move is one pop there and another back.
    for (const delta of [-1, 1]) {
      const visited = await page.evaluate((by) => {
        const paths = [];
        history.go(by);
        return new Promise((resolve) =>
          addEventListener('popstate', () => paths.push(location.pathname) === 2 && resolve(paths)),
        );
      }, delta);
      expect(visited).toEqual([`/transcript/${id}`, '/dashboard']);
    }

    await page.evaluate(() => {
      history.pushState(null, '', '/pricing');
      history.replaceState(null, '', '/pricing');
      document.querySelector('main').insertAdjacentHTML('afterbegin', '<a href="/">A way out</a>');
    });
    await page.getByRole('link', { name: 'A way out' }).click();
    await page.getByRole('button', { name: 'Account' }).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();

    await site.expectLeavePrompt(page);

    const [tab] = await Promise.all([
      page.context().waitForEvent('page'),
      rowOf(page, 'earlier').getByRole('link').click(),
    ]);
    await tab.waitForURL(`/transcript/${id}`);
    await tab.close();

    await page.getByRole('button', { name: 'Vocabulary' }).click();
    await page.getByRole('dialog').getByRole('textbox').fill('Ada');
    expect(await isSwallowed(page, 'Backspace'), 'in a field').toBe(false);
    await page.keyboard.press('Escape');

    expect(pathOf(page)).toBe('/dashboard');
    await trayOf(page).getByText('50% of 21 MB').waitFor();
    await trayOf(page).getByRole('button', { name: 'Cancel the upload' }).click();
    await rowOf(page, 'lecture').getByText('Cancelled').waitFor();
    expect(await page.getByText('Transcription failed').count()).toBe(0);
    expect(await user.api('getUsage', {})).toMatchObject({ count: 1, storage_reserved_bytes: 0 });

    await rowOf(page, 'earlier').getByRole('link').click();
    await page.waitForURL(`/transcript/${id}`);
  });

  test('blocks nothing at zero progress, and the upload goes on', async () => {
    const { user, page, id } = await openDashboard();
    let begin: () => void;
    const begun = new Promise<void>((resolve) => (begin = resolve));
    await page.route('**/upload', (route) => begun.then(() => route.continue()));
    await pickPaths(page, [path]);
    await startTranscribing(page);
    await trayOf(page).getByText('0% of 21 MB').waitFor();

    expect(await isSwallowed(page, 'Backspace')).toBe(false);
    await rowOf(page, 'earlier').getByRole('link').click();
    await page.waitForURL(`/transcript/${id}`);
    begin();
    await eventually(async () => (await recordsOf(user))[0].status !== 'uploading');
    expect((await recordsOf(user))[0]).toMatchObject({
      file_size_bytes: 2 * PART_BYTES,
      error_code: null,
    });
  });
});
