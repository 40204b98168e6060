import { afterEach, describe, expect, test } from 'vitest';
import { DISK_FULL } from '#core/deployment/disk-full.ts';
import { PART_BYTES } from '#core/files/parts.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { useSmallDisk } from '#test/support/small-disk.ts';
import { startTranscribing } from './support/files.ts';
import { savedState } from './support/scene.ts';
import { useSite } from './support/site.ts';
import { pickPaths, speechOfSize, trayOf } from './support/uploads.ts';

const disk = useSmallDisk(100);

describe.runIf(hasBrowser() && disk)('a server whose disk is nearly full', () => {
  const site = useSite({ parentFolder: disk?.folder });
  const leavingBytes = 10_000_000;
  afterEach(() => disk.free());

  test('says so of an upload, and charges nothing', async () => {
    site.allowErrors(/status of 507/);
    const user = await site.app.signUp();
    const page = await site.visitAs(user);
    disk.fill({ leavingBytes });

    await pickPaths(page, [speechOfSize('interview.mp3', PART_BYTES + 500_000)]);
    await startTranscribing(page);
    await trayOf(page).getByText(DISK_FULL).waitFor();
    await expect
      .poll(() => user.api('getUsage', {}))
      .toMatchObject({ count: 0, storage_reserved_bytes: 0 });
  });

  test('says so of an edit, and saves it once there is room', async () => {
    site.allowErrors(/status of 503/);
    const user = await site.app.signUp();
    const record = await seedTranscription(site.app, user, { text: 'Hello there.' });
    const page = await site.visitAs(user, `/transcript/${record.id}`);
    disk.fill({ leavingBytes });

    await page.getByRole('article').getByText('Hello').dblclick();
    await page.keyboard.type('Goodbye');
    await page.getByText(DISK_FULL).waitFor();
    disk.free();
    await savedState(page);
    expect((await user.transcriptOf(record)).words[0].text).toBe('Goodbye');
  });
});
