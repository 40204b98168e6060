import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { hasBrowser } from '#test/support/browser.ts';
import { AS_STRICT_AS_AWS } from '#test/support/strictness.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import {
  actOnSelection,
  expectListed,
  numbered,
  placeOf,
  pressInDialog,
  REFUSED,
  searchBoxOf,
  seedFiles,
  toastOf,
} from './support/library.ts';
import { useSite } from './support/site.ts';

const tickOf = (page: Page, name: string) => page.getByLabel(`Select ${name}`, { exact: true });
const shown = (page: Page, text: string) => page.getByText(text, { exact: true }).waitFor();

async function selectAll(page: Page, total: number) {
  await tickOf(page, 'this page').check();
  await page.getByRole('button', { name: `Select all ${total}` }).click();
  await shown(page, `${total} selected`);
}

async function addTags(page: Page, tags: string) {
  await actOnSelection(page, 'Tag');
  await page.getByLabel('Add a tag').fill(tags);
  await pressInDialog(page, 'Add tags');
}

describe.runIf(hasBrowser())('selection', () => {
  const site = useSite({ env: AS_STRICT_AS_AWS });

  test('it takes ranges, lasts across pages and ends with the filter', async () => {
    const user = await site.app.signUp();
    await seedFiles(user, numbered('Call', 12));
    const page = await site.visitAs(user);

    await tickOf(page, 'Call 11').check();
    await tickOf(page, 'Call 8').click({ modifiers: ['Shift'] });
    await shown(page, '4 selected');
    expect(await tickOf(page, 'this page').evaluate((box) => box.matches(':indeterminate'))).toBe(
      true,
    );
    await expectSoundAppearance(page);

    await page.getByRole('button', { name: 'Next page' }).click();
    await expectListed(page, ['Call 2', 'Call 1']);
    await tickOf(page, 'this page').check();
    await addTags(page, 'keep, 2026');
    await toastOf(page, 'Tags added', '6 files tagged.').waitFor();
    await searchBoxOf(page).fill('keep');
    await expectListed(page, ['Call 11', 'Call 10', 'Call 9', 'Call 8', 'Call 2', 'Call 1']);

    await tickOf(page, 'this page').check();
    await shown(page, '6 selected');
    await page.getByRole('button', { name: 'Clear the search' }).click();
    await shown(page, '12 files');
  });

  test('all that match are tagged, moved and deleted in batches, with every file accounted for', async () => {
    site.allowErrors(REFUSED);
    const user = await site.app.signUp();
    await seedFiles(user, ['Memo']);
    const ids = await seedFiles(user, numbered('Call', 53));
    await user.api('updateTranscription', { id: ids[0], tags: ['1', '2', '3', '4', '5'] });
    const page = await site.visitAs(user, '/dashboard?q=call');

    await selectAll(page, 53);
    await addTags(page, 'sales');
    const skipped = '52 files tagged. 1 skipped: already at the maximum of 5 tags.';
    await toastOf(page, 'Partial success', skipped).waitFor();

    await selectAll(page, 53);
    await user.api('deleteTranscription', { transcriptionId: ids[1] });
    await actOnSelection(page, 'Move');
    await page.getByLabel('Find or create a folder').fill('Calls');
    await page.keyboard.press('Enter');
    await toastOf(
      page,
      'Partial success',
      '52 files moved to “Calls”. 1 failed: Transcription not found',
    ).waitFor();
    await placeOf(page, 'Calls 52').click();
    await shown(page, '52 files');

    // The second batch shows the first one's progress, and then the server is away.
    let batches = 0;
    await page.route(/bulk-delete/, async (route) => {
      batches += 1;
      if (batches !== 2) return route.continue();
      await toastOf(page, 'Deleting 52 files', '50 done').waitFor();
      await route.fulfill({ status: 503 });
    });
    await selectAll(page, 52);
    await actOnSelection(page, 'Delete');
    await pressInDialog(page, 'Delete');
    await toastOf(page, 'Partial success', '50 files deleted. 2 failed').waitFor();
    await expectListed(page, ['Call 3', 'Call 1']);
    await shown(page, '2 selected');

    await actOnSelection(page, 'Delete');
    await pressInDialog(page, 'Delete');
    await toastOf(page, 'Deleted', '2 files deleted.').waitFor();
    await page.getByRole('link', { name: 'Show all files' }).click();
    await expectListed(page, ['Memo']);
  });
});
