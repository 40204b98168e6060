import { describe, expect, test } from 'vitest';
import { hasBrowser } from '#test/support/browser.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { fixture, pickFiles, rowOf, startTranscribing } from './support/files.ts';
import {
  chooseFromRow,
  expectListed,
  firstWorkspaceId,
  numbered,
  placeOf,
  pressInDialog,
  refuse,
  REFUSED,
  searchBoxOf,
  seedFiles,
  sidebarOf,
  submitName,
  toastOf,
} from './support/library.ts';
import { useSite } from './support/site.ts';

describe.runIf(hasBrowser())('the list and its folders', () => {
  const site = useSite();

  test('ten a page, newest first, with the page and every filter in the address', async () => {
    const user = await site.app.signUp();
    const folder = await user.api('createFolder', {
      id: await firstWorkspaceId(user),
      name: 'Sales',
    });
    const calls = numbered('Call', 11);
    const ids = await seedFiles(user, calls, { folderId: folder.id });
    const [memo] = await seedFiles(user, ['Résumé']);
    await user.api('bulkAddTags', { transcriptionIds: [ids[0], memo], tagsToAdd: ['Q&A #1'] });

    const page = await site.visitAs(user, '/dashboard?page=99&folder=gone&tags=,');
    await page.waitForURL('/dashboard');
    await page.goto('/dashboard?page=99');
    await expectListed(page, ['Call 2', 'Call 1']);
    await page.waitForURL('/dashboard?page=2');
    await page.getByText('11–12 of 12').waitFor();
    await page.getByRole('button', { name: 'Previous page' }).click();
    await expectListed(page, ['Résumé', ...calls.slice(2).reverse()]);
    await expectSoundAppearance(page);

    await placeOf(page, 'Sales 11').click();
    await page.getByRole('heading', { level: 1, name: 'Sales' }).waitFor();
    await sidebarOf(page).getByRole('button', { name: 'Q&A #1' }).click();
    await page.waitForURL(`/dashboard?folder=${folder.id}&tags=Q%26A+%231`);
    await page.reload();
    await expectListed(page, ['Call 1']);

    await searchBoxOf(page).fill('RESUME');
    await page.getByText('No file has a name or tag that matches.').waitFor();
    await page.getByRole('link', { name: 'Search all files' }).click();
    await expectListed(page, ['Résumé']);
    await page.waitForURL('/dashboard?q=RESUME');
    await searchBoxOf(page).fill('q&a #1');
    await expectListed(page, ['Résumé', 'Call 1']);

    await page.goBack();
    await page.goBack();
    await expectListed(page, ['Call 1']);
    expect(await searchBoxOf(page).inputValue()).toBe('');
  });

  test('folders are made, renamed and deleted, and files go in by menu and by dragging', async () => {
    site.allowErrors(REFUSED);
    const user = await site.app.signUp();
    await seedFiles(user, ['One', 'Two', 'Three']);
    await user.api('createWorkspace', { name: 'Archive' });
    const page = await site.visitAs(user);

    await page.getByRole('button', { name: 'New folder' }).click();
    await submitName(page, 'Talks');
    await placeOf(page, 'Talks 0').waitFor();
    await page.getByRole('button', { name: 'New folder' }).click();
    await submitName(page, 'talks');
    await page.getByText('A folder with that name exists').waitFor();
    await pressInDialog(page, 'Cancel');

    await rowOf(page, 'One').dragTo(placeOf(page, 'Talks 0'));
    await placeOf(page, 'Talks 1').waitFor();
    await toastOf(page, '1 file moved to “Talks”').getByRole('button', { name: 'Undo' }).click();
    await placeOf(page, 'Unorganised 3').waitFor();

    await page.getByLabel('Select One').check();
    await page.getByLabel('Select Two').check();
    await rowOf(page, 'Two').dragTo(placeOf(page, 'Talks 0'));
    await placeOf(page, 'Talks 2').click();
    await expectListed(page, ['Two', 'One']);

    await chooseFromRow(page, 'Two', 'Move');
    await page.getByLabel('In workspace').selectOption('Archive');
    await page.getByLabel('Find or create a folder').fill('2025');
    await expectSoundAppearance(page);
    await pressInDialog(page, 'New folder “2025”');
    await toastOf(page, 'moved to “Archive / 2025”').waitFor();
    await expectListed(page, ['One']);

    await page.getByRole('button', { name: 'Options for Talks' }).click();
    await page.getByRole('menuitem', { name: 'Rename' }).click();
    await submitName(page, '<b>Lectures</b>');
    await page.getByRole('heading', { level: 1, name: '<b>Lectures</b>' }).waitFor();
    await page.getByRole('button', { name: 'Options for' }).click();
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await pressInDialog(page, 'Delete folder');
    await page.waitForURL('/dashboard');
    await placeOf(page, 'Unorganised 2').waitFor();
    await expectListed(page, ['Three', 'One']);
  });

  test('the keyboard alone renames, tags, moves and deletes', async () => {
    const user = await site.app.signUp();
    const [id] = await seedFiles(user, ['Old', 'New']);
    const page = await site.visitAs(user);
    const { keyboard } = page;
    await expectListed(page, ['New', 'Old']);

    /** The dialog closes, and hands the focus back to the row that it was opened from. */
    async function fillIn(key: string, typed: string) {
      await keyboard.press(key);
      await page.getByRole('dialog').waitFor();
      await keyboard.type(typed);
      await page.locator(`[data-file-id="${id}"] a:focus`).waitFor();
    }

    await keyboard.press('j');
    await keyboard.press('ArrowDown');
    await fillIn('r', 'Interview v1.2\n');
    await expectListed(page, ['New', 'Interview v1.2']);
    await fillIn('r', 'Interview.MP4\n');
    await expectListed(page, ['New', 'Interview']);

    await keyboard.press('t');
    await page.getByRole('dialog').waitFor();
    await keyboard.type('a,b\nA\nc,d,e,f\n');
    await page.getByRole('alert').getByText('A file can have at most 5 tags').waitFor();
    await expectSoundAppearance(page);
    for (const key of ['Backspace', 'Backspace', 'z', 'Enter', 'Enter']) await keyboard.press(key);
    await page.locator('a:focus').waitFor();
    await fillIn('m', 'Later\n');
    await placeOf(page, 'Later 1').waitFor();
    expect((await user.api('getTranscription', { id })).tags).toEqual(['a', 'b', 'c', 'd', 'z']);

    await keyboard.press('Delete');
    await page.getByRole('dialog').waitFor();
    await keyboard.press('Tab');
    await keyboard.press('Enter');
    await toastOf(page, 'Deleted', 'does not affect your daily quota').waitFor();
    await expectListed(page, ['New']);

    await keyboard.press('/');
    await keyboard.type('nothing');
    await page.waitForURL('/dashboard?q=nothing');
    await keyboard.press('Escape');
    await page.waitForURL('/dashboard');
  });

  test('a row is deleting, then failed if that goes wrong, and not found counts as deleted', async () => {
    site.allowErrors(REFUSED);
    const user = await site.app.signUp();
    const [transcriptionId] = await seedFiles(user, ['Doomed', 'Kept']);
    const page = await site.visitAs(user);
    const row = rowOf(page, 'Doomed');

    await page.route(
      /delete-transcription/,
      async (route) => {
        await row.getByText('Deleting').waitFor();
        await route.fulfill({ status: 503 });
      },
      { times: 1 },
    );
    await chooseFromRow(page, 'Doomed', 'Delete');
    await pressInDialog(page, 'Delete');
    await row.getByText('Failed', { exact: true }).waitFor();
    await row.getByText('It could not be deleted.').waitFor();

    await user.api('deleteTranscription', { transcriptionId });
    await chooseFromRow(page, 'Doomed', 'Delete');
    await pressInDialog(page, 'Delete');
    await toastOf(page, '1 file deleted').waitFor();
    await expectListed(page, ['Kept']);
  });

  test('deleting a file while it uploads stops the upload, and costs nothing', async () => {
    const user = await site.app.signUp();
    const page = await site.visitAs(user);
    await page.route(/X-Amz-Signature/, () => undefined);
    const sending = page.waitForRequest(/X-Amz-Signature/);
    await pickFiles(page, fixture('speech.mp3'));
    await startTranscribing(page);
    const request = await sending;

    await chooseFromRow(page, 'speech', 'Delete');
    await pressInDialog(page, 'Delete');
    await page.getByText('Transcribe your first file').waitFor();
    await expect.poll(() => request.failure()?.errorText).toBe('net::ERR_ABORTED');
    expect(await toastOf(page, 'Transcription failed').count()).toBe(0);
    expect(await user.api('getUsage', {})).toMatchObject({ count: 0, storage_reserved_bytes: 0 });
  });

  test('whatever fails says so, and can be tried again', async () => {
    site.allowErrors(REFUSED);
    const user = await site.app.signUp();
    await seedFiles(user, ['Talk']);
    const page = await site.visitAs(user);
    await expectListed(page, ['Talk']);

    const relent = await refuse(page, /api\/(transcriptions|moves)/, 'Not now.');
    await chooseFromRow(page, 'Talk', 'Rename');
    await submitName(page, 'Speech');
    await toastOf(page, 'Failed to rename file').waitFor();
    expect(await page.getByRole('textbox', { name: 'Name' }).inputValue()).toBe('Speech');
    await pressInDialog(page, 'Cancel');
    await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toBe('More actions');

    await chooseFromRow(page, 'Talk', 'Move');
    await pressInDialog(page, 'Unorganised');
    await toastOf(page, 'Failed to move file.').waitFor();
    await toastOf(page, 'Failed to load transcriptions').waitFor();
    await searchBoxOf(page).fill('talk');
    await toastOf(page, 'Failed to search transcriptions').waitFor();

    await relent();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expectListed(page, ['Talk']);
  });

  test('on a phone the folders are behind a button, which closes once one is chosen', async () => {
    const user = await site.app.signUp();
    await user.api('createFolder', { id: await firstWorkspaceId(user), name: 'Empty' });
    const page = await site.visitAs(user);
    await page.setViewportSize({ width: 360, height: 740 });

    await page.getByRole('button', { name: 'Browse' }).click();
    await placeOf(page, 'Empty 0').click();
    await page.getByText('This folder is empty').waitFor();
    expect(await sidebarOf(page).isVisible()).toBe(false);
  });
});
