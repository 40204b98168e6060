import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { renameSpeaker } from '#core/edits/speakers.ts';
import { joinWords } from '#core/transcript/text.ts';
import { prose, wordOf } from '#test/core/edits/support.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { saveChange } from '#test/support/editing.ts';
import { join } from '#test/support/members.ts';
import { testModel } from '#test/support/model.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { press, submitCredentials } from './support/controls.ts';
import { downloadBy, rowOf } from './support/files.ts';
import { loseAnswer, OFFLINE } from './support/network.ts';
import { savedState, useScene } from './support/scene.ts';
import { newAddress, PASSWORD, useSite } from './support/site.ts';

const word = (page: Page, text: string) =>
  page.getByRole('article').getByText(text, { exact: true });
const marksOf = (page: Page) => page.getByRole('region', { name: 'Highlights and comments' });

async function select(page: Page, first: string, last: string) {
  const ends = [await word(page, first).elementHandle(), await word(page, last).elementHandle()];
  await page.evaluate(([from, to]) => getSelection().setBaseAndExtent(from, 0, to, 1), ends);
  await page.getByRole('group', { name: 'Selected text' }).waitFor();
}

async function correct(page: Page, wrong: string, right: string) {
  await word(page, wrong).dblclick();
  await page.keyboard.type(right);
  await page.keyboard.press('Enter');
}

async function comment(page: Page, text: string) {
  await page.getByLabel('Your comment').fill(text);
  await page.getByRole('button', { name: 'Send' }).dblclick();
  await marksOf(page).getByText(text).waitFor();
}

describe.runIf(hasBrowser() && (await testModel()))('working together', () => {
  const site = useSite();
  const scene = useScene(site);

  test('somebody with no account is invited, and two people correct one interview at once', async () => {
    site.allowErrors(OFFLINE, /status of 40[49]/);
    const email = newAddress();
    const ann = await site.visitAs(scene.user);
    await ann.getByRole('button', { name: /^Workspace:/ }).click();
    await ann.getByRole('menuitem', { name: 'Members' }).click();
    await ann.getByLabel('E-mail address').fill(email);
    await ann.getByRole('button', { name: 'Invite' }).dblclick();
    await ann.getByRole('button', { name: 'Copy link' }).waitFor();
    await expectSoundAppearance(ann);

    const bo = await site.visit((await site.mailTo(email)).link);
    await bo.getByRole('link', { name: 'Create an account' }).click();
    await submitCredentials(bo, email, PASSWORD);
    await bo.getByLabel('Code').waitFor();
    await site.confirm(bo, email);
    await bo.getByRole('button', { name: 'Join the workspace' }).dblclick();
    await rowOf(bo, 'speech').getByText('The fairy leaves').waitFor();
    await rowOf(bo, 'speech').getByRole('link').click();
    await ann.goto(`/transcript/${scene.id}`);
    for (const page of [ann, bo])
      await page.getByRole('img', { name: /^Also here: user/ }).waitFor();

    await Promise.all([correct(ann, 'fairy', 'ferry'), correct(bo, 'ticket', 'pass')]);
    await Promise.all([word(bo, 'ferry').waitFor(), word(ann, 'pass').waitFor()]);

    await bo.context().setOffline(true);
    await correct(bo, 'Have', 'Keep');
    await loseAnswer(ann, '**/revisions', 'POST');
    await correct(ann, 'noon.', 'one.');
    await savedState(ann);
    await bo.context().setOffline(false);
    await Promise.all([word(bo, 'one.').waitFor(), word(ann, 'Keep').waitFor()]);
    expect(prose(await scene.stored())).toBe(
      'The ferry leaves at one. Keep your pass ready. Thank you, cue right.',
    );

    await ann.getByRole('button', { name: /^Revision/ }).click();
    await ann.getByRole('menuitem', { name: 'Show what changed' }).click();
    await ann.getByRole('list', { name: 'Changes' }).locator('ins', { hasText: 'Keep' }).waitFor();
    expect(await ann.getByLabel('Revision').locator(':checked').innerText()).toContain(
      `Edited by ${email.split('@')[0]}`,
    );

    const { workspace_id: id } = await scene.user.api('getTranscription', scene);
    const userId = (await scene.user.api('listMembers', { id })).members[1].id;
    await scene.user.api('setMemberRole', { id, userId, role: 'viewer' });
    await bo.getByRole('button', { name: 'Edit text' }).waitFor({ state: 'detached' });
    await scene.user.api('removeMember', { id, userId });
    await bo.getByRole('heading', { name: 'Transcript not found' }).waitFor();
  });

  test('turns are split, joined and given away by keys, and chapters are written by hand', async () => {
    const page = await scene.open('transcript');
    const speakersOf = async (...texts: string[]) => {
      await savedState(page);
      const stored = await scene.stored();
      return texts.map((text) => wordOf(stored, text).speaker);
    };
    await press(page, 'Edit text');
    const first = page.getByRole('article').getByRole('textbox').first();
    await first.click();
    await first.evaluate((area: HTMLTextAreaElement) => area.setSelectionRange(26, 26));
    await page.keyboard.press('Enter');
    expect(await speakersOf('noon.', 'Have')).toEqual(['ann', 'bo']);
    await page.keyboard.press('Backspace');
    expect(await speakersOf('Have', 'Thank')).toEqual(['ann', 'ann']);
    await press(page, 'Done');
    await select(page, 'Thank', 'right.');
    await page.keyboard.press('2');
    expect(await speakersOf('ready.', 'Thank')).toEqual(['ann', expect.not.stringMatching('ann')]);

    await page.getByRole('article').getByRole('button', { name: 'Speaker 2' }).click();
    await page.getByRole('menuitem', { name: 'Rename…' }).click();
    await page.getByRole('dialog').getByLabel('Name').fill('Bo');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Hear Bo' }).waitFor();

    await press(page, 'Summary');
    await page
      .getByRole('region', { name: 'Outline' })
      .getByText('No language model is set up')
      .waitFor();
    await press(page, 'Edit the chapters by hand');
    await page.getByLabel('Title of chapter 1').fill('Boarding');
    await press(page, 'Save');
    const { text } = await downloadBy(page.getByRole('button', { name: 'Chapters as VTT' }));
    expect(text).toMatch(/^WEBVTT\n\n00:00:00\.000 --> 00:00:09\.\d+\nBoarding\n$/);
  });

  test('a guest comments and corrects, and the owner replies and resolves', async () => {
    site.allowErrors(OFFLINE);
    const owner = await scene.open('transcript');
    await press(owner, 'Share');
    await owner.getByLabel('Guests can').selectOption('correct');
    await press(owner, 'Make a link');
    const guest = await site.visit(
      await owner.getByRole('textbox', { name: 'Link' }).inputValue(),
      { permissions: ['clipboard-read', 'clipboard-write'] },
    );
    await guest.getByLabel('Your name').fill('Gil <b>');
    await press(guest, 'Continue');
    await savedState(guest);

    await select(guest, 'fairy', 'leaves');
    await press(guest, 'Copy quote');
    expect(await guest.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^“fairy leaves”\n— Speaker 1, speech, 0:00\nhttp.*\/share\/.*\?t=0\.\d+$/,
    );
    await press(guest, 'Comment');
    await loseAnswer(guest, '**/marks', 'POST');
    await guest.getByLabel('Your comment').fill('Surely a boat?');
    await press(guest, 'Send');
    await guest.getByRole('dialog').getByRole('alert').waitFor();
    await comment(guest, 'Surely a boat?');
    await correct(guest, 'fairy', 'ferry');
    await savedState(guest);

    await owner.reload();
    await marksOf(owner).getByText('ferry leaves').waitFor();
    expect(await marksOf(owner).getByText('Gil <b> (guest)').count()).toBe(1);
    await press(owner, 'Reply');
    await comment(owner, 'It is.');
    await expectSoundAppearance(owner);
    await select(owner, 'your', 'ready.');
    await press(owner, 'Resolve');
    await marksOf(owner).getByText('Surely a boat?').waitFor({ state: 'detached' });
  });

  test("a commenter's highlights from three files become one DOCX", async () => {
    const [owner, member] = await Promise.all([site.app.signUp(), site.app.signUp()]);
    const names = ['Ada', 'Ben', 'Cy'];
    const files = [];
    for (const name of names) {
      files.push(
        await seedTranscription(site.app, owner, {
          fileName: `${name}.mp3`,
          text: `Well, ${name} likes <tea> & cake. Enough.`,
        }),
      );
    }
    await join(owner, files[0].workspace_id, member, 'commenter');
    const page = await site.visitAs(member);
    await page.getByRole('button', { name: /^Workspace:/ }).click();
    await page.getByRole('menuitemradio', { name: 'commenter' }).click();
    await page.getByRole('button', { name: /^Sort and filter/ }).click();
    await page.getByRole('menuitemradio', { name: 'By name' }).click();
    await expect.poll(() => page.locator('[data-row-link]').allInnerTexts()).toEqual(names);
    expect(
      await page.getByRole('button', { name: /Upload files|More actions|New folder/ }).count(),
    ).toBe(0);

    for (const [index, { id }] of files.entries()) {
      await page.goto(`/transcript/${id}`);
      await select(page, names[index], 'cake.');
      await page.getByRole('button', { name: 'Highlight' }).dblclick();
      await marksOf(page).waitFor();
    }
    await page.goto('/marks');
    await page.getByRole('region', { name: 'Cy' }).waitFor();
    await expectSoundAppearance(page);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Word (DOCX)'),
    ]);
    const xml = strFromU8(
      unzipSync(await buffer(await download.createReadStream()))['word/document.xml'],
    );
    expect(
      xml.match(/\w+ likes &lt;tea&gt; &amp; cake\./g).map((quote) => quote.split(' ')[0]),
    ).toEqual(names);
  });

  test('an anonymised share holds the name nowhere, in its JSON or its sound', async () => {
    const user = await site.app.signUp();
    const file = await user.transcribe('web/public/sample.mp3', {
      fileName: 'Subtitles interview.mp3',
      language: 'en',
      diarize: true,
    });
    // A word that is really spoken stands in for the name.
    expect(prose(await user.transcriptOf(file))).toMatch(/download the subtitles/i);
    await saveChange(user, file, (now) => renameSpeaker(now, now.speakers[0].id, 'Dr Subtitles'));

    const owner = await site.visitAs(user);
    await owner.getByRole('button', { name: /^Workspace:/ }).click();
    await owner.getByRole('menuitem', { name: 'Pseudonyms' }).click();
    await owner.getByLabel('Name 1').fill('subtitles');
    await owner.getByLabel('Pseudonym 1').fill('P1');
    await press(owner, 'Save');
    await rowOf(owner, 'Subtitles interview').getByRole('link').click();
    await press(owner, 'Export');
    await owner.getByLabel('Anonymise').check();
    await owner.getByRole('region', { name: 'Preview' }).getByText('download the P1').waitFor();
    await expectSoundAppearance(owner);
    await owner.keyboard.press('Escape');
    await press(owner, 'Share');
    await owner.getByLabel('Anonymise').check();
    await press(owner, 'Make a link');
    const address = await owner.getByRole('textbox', { name: 'Link' }).inputValue();

    const guest = await site.visit(address);
    await guest.getByRole('heading', { name: 'P1 interview' }).waitFor();
    await guest.locator('audio').waitFor({ state: 'attached' });
    expect(await guest.getByRole('main').innerText()).not.toMatch(/subtitles/i);

    const shared = await user.api('getShared', { token: address.split('/').at(-1) });
    const [json, sound] = await Promise.all(
      [shared.transcriptUrl, shared.media.playback.url].map(async (url) =>
        Buffer.from(await (await fetch(url)).arrayBuffer()),
      ),
    );
    expect(JSON.stringify(shared) + json + sound.toString('latin1')).not.toMatch(/subtitles/i);
    const heard = joinWords(
      (await user.transcriptOf(await user.transcribe(sound, { language: 'en' }))).words,
    );
    expect(heard).toMatch(/while it plays/i);
    expect(heard).not.toMatch(/subtit|titles/i);
  });
});
