import { utimesSync } from 'node:fs';
import { UploadPartCommand } from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { describe, expect, test } from 'vitest';
import { PART_BYTES } from '#core/files/parts.ts';
import { inBucket, s3ForBrowsers } from '#lambdas/store/bucket.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { eventually } from '#test/support/user.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { submitCredentials } from './support/controls.ts';
import { startTranscribing } from './support/files.ts';
import { useSite } from './support/site.ts';
import {
  expectArrived,
  expiredCopyOf,
  holdParts,
  linkOf,
  pickPaths,
  speechOfSize,
  trayOf,
  watchParts,
} from './support/uploads.ts';

describe.runIf(hasBrowser())('an upload of three parts', () => {
  const site = useSite();
  const path = speechOfSize('interview.mp3', 2 * PART_BYTES + 500_000);

  async function openDashboard() {
    const user = await site.app.signUp();
    const page = await site.visitAs(user);
    return { user, page, parts: watchParts(page) };
  }

  async function upload(page, files = [path]) {
    await pickPaths(page, files);
    await startTranscribing(page);
  }

  /** Uploads all but the second part, then closes the tab and opens another. */
  async function interrupt(page, files = [path]) {
    await holdParts(page, 2);
    const parts = watchParts(page);
    await upload(page, files);
    await eventually(() => parts.taken.length === 2);

    const next = await page.context().newPage();
    await next.goto('/dashboard');
    const offer = next.getByRole('region', { name: 'Interrupted uploads' });
    await next.getByRole('link', { name: /interview|changed/ }).waitFor();
    expect(await offer.count(), 'while the first tab is alive').toBe(0);

    await page.close();
    await next.reload();
    await offer.getByText('11 MB of 21.5 MB uploaded').waitFor();
    return { next, offer };
  }

  test('pauses when the connection is cut, and goes on by itself', async () => {
    site.allowErrors(/net::ERR_/, /WebSocket/);
    const { user, page, parts } = await openDashboard();
    const setLink = await linkOf(page);
    await setLink({ bytesPerSecond: 1_000_000 });
    await upload(page);
    await trayOf(page)
      .getByText(/\d+% of 21.5 MB · [\d.]+ [KM]B\/s · .* left/)
      .waitFor();
    await eventually(() => parts.taken.includes(3));

    // Going offline spares the requests that are under way. A server that dies cuts them.
    await site.app.server.stop('SIGKILL');
    await setLink({ offline: true });
    await trayOf(page).getByText('Network connection issue prevented upload.').waitFor();
    expect(parts.taken).toEqual([3]);

    await site.app.restart();
    await setLink({});
    await expectArrived(site.app, user, path);
    expect(parts.taken.toSorted()).toEqual([1, 2, 3]);
  });

  test('outlasts an expired token and an expired address', async () => {
    site.allowErrors(/status of 40[13]/);
    const { user, page, parts } = await openDashboard();
    const expiredToken = await expiredCopyOf(site.app, user.token);
    const tokens = new Set<string>();
    let signings = 0;

    await page.route('**/upload/parts', async (route) => {
      const headers = route.request().headers();
      tokens.add(headers.authorization);
      signings += 1;
      if (signings === 1) {
        return route.continue({ headers: { ...headers, authorization: `Bearer ${expiredToken}` } });
      }
      if (signings > 2) return route.continue();
      const [part] = (await (await route.fetch()).json()).parts;
      return route.fulfill({ json: { parts: [{ ...part, url: await signedLongAgo(part) }] } });
    });

    const refusal = page.waitForResponse((response) => response.status() === 401);
    await upload(page);
    await refusal;
    await expectArrived(site.app, user, path);
    expect(parts.refused).toEqual([403]);
    expect(parts.taken.toSorted()).toEqual([1, 2, 3]);
    expect(tokens.size, 'the first token, and a new one after each fault').toBe(3);
  });

  function signedLongAgo({ url, partNumber }) {
    const { pathname, searchParams } = new URL(url);
    const { runtime } = site.app;
    const command = new UploadPartCommand({
      ...inBucket(runtime, pathname.split('/').slice(-2).join('/')),
      UploadId: searchParams.get('uploadId'),
      PartNumber: partNumber,
    });
    const signingDate = new Date(Date.now() - 16 * 60_000);
    return getSignedUrl(s3ForBrowsers(runtime), command, { signingDate, expiresIn: 15 * 60 });
  }

  test('sends only the missing part when its file is chosen again after a closed tab', async () => {
    const { user, page } = await openDashboard();
    const { next, offer } = await interrupt(page);
    await expectSoundAppearance(next);

    const parts = watchParts(next);
    await pickPaths(next, [path], 'Choose the file');
    await offer.waitFor({ state: 'detached' });
    const record = await expectArrived(site.app, user, path);
    expect(parts.taken).toEqual([2]);
    expect(record.file_url).toBe(`${user.id}/${record.id}-not_processed.mp3`);
  });

  test('is not resumed with a file that has changed, unlike the rest of its batch', async () => {
    const changed = speechOfSize('changed.mp3', 2 * PART_BYTES + 500_000);
    const waiting = speechOfSize('waiting.mp3', 500_000);
    const { user, page } = await openDashboard();
    const { next, offer } = await interrupt(page, [changed, waiting]);
    await offer.getByText('500 KB, not uploaded').waitFor();

    utimesSync(changed, new Date(), new Date(Date.now() + 60_000));
    await pickPaths(next, [changed, waiting], 'Choose the files');
    const dialog = next.getByRole('dialog', { name: 'New transcription' });
    await dialog.waitFor();
    expect(await dialog.locator('bdi').allInnerTexts()).toEqual(['changed.mp3']);
    await dialog.getByRole('button', { name: 'Cancel' }).click();

    await offer.getByRole('button', { name: 'Discard the upload of changed.mp3' }).click();
    await offer.waitFor({ state: 'detached' });
    await eventually(async () => (await user.api('getUsage', {})).storage_reserved_bytes === 0);
    await expectArrived(site.app, user, waiting);
  });

  test('keeps its parts when the session ends, and resumes after signing in', async () => {
    site.allowErrors(/status of 40[01]/);
    const { user, page, parts } = await openDashboard();
    const release = await holdParts(page, 2);
    await upload(page);
    await eventually(() => parts.taken.length === 2);

    const otherDevice = await site.visitAs(user);
    await otherDevice.getByRole('button', { name: 'Account' }).click();
    await otherDevice.getByRole('menuitem', { name: 'Sign out' }).click();
    await otherDevice.waitForURL('/');
    release();
    await page.getByText('Session expired and could not be refreshed. Please log in').waitFor();
    await submitCredentials(page, user.email, user.password);
    await pickPaths(page, [path], 'Choose the file');
    await trayOf(page).getByText('Upload complete').waitFor();
    expect(parts.taken.toSorted()).toEqual([1, 2, 3]);
  });
});
