import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { setLook } from '#core/edits/tracks.ts';
import { BUILT_IN_LOOKS } from '#core/looks/built-in-looks.ts';
import { transcriptOf } from '#test/core/transcript/samples.ts';
import { planOf, render, video } from '#test/engine/render/support.ts';
import { blockLane } from '#test/integration/support/harness.ts';
import { hasBrowser } from '#test/support/browser.ts';
import {
  type Colour,
  colourAt,
  decode,
  findPixels,
  isYellow,
  type Picture,
} from '#test/support/decoded.ts';
import { latestOf, saveChange } from '#test/support/editing.ts';
import { save, speech } from '#test/support/media.ts';
import { testModel } from '#test/support/model.ts';
import type { User } from '#test/support/user.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { downloadBy, fixture, transcribeAndOpen } from './support/files.ts';
import { loseAnswer, OFFLINE } from './support/network.ts';
import { playheadOf, savedState, SCRIPT } from './support/scene.ts';
import { useSite } from './support/site.ts';

/** It gets brighter from left to right. */
const RAMP = video(
  { durationMs: 9000, size: [320, 180], paint: (_, x) => 16 + x / 2 },
  'mp4',
  speech,
);
const GREY = video({ durationMs: 9000, size: [960, 540] }, 'mp4', speech);

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const drawn = (page: Page) => page.locator('[data-look=drawn]').waitFor();
const struckText = async (page: Page) => (await page.locator('del').allTextContents()).join(' ');

/** Drags over some words, as a person would. */
async function select(page: Page, first: RegExp, last: RegExp) {
  const word = (text: RegExp) =>
    page.locator('[data-word]').filter({ hasText: text }).first().boundingBox();
  const [from, to] = [await word(first), await word(last)];
  await page.mouse.move(from.x + 3, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width - 3, to.y + to.height / 2, { steps: 3 });
  await page.mouse.up();
}

async function downloadVideo(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

describe.runIf(hasBrowser() && (await testModel()))('a creator', () => {
  const site = useSite();

  test('goes from an upload to a captioned 9:16 clip with a sentence cut out', async () => {
    const user = await site.app.signUp();
    const page = await site.visitAs(user);
    await transcribeAndOpen(page, { name: 'Trip.mp4', buffer: readFileSync(RAMP) });
    await select(page, /^morning/i, /^city/i);
    await button(page, 'Make a clip').dblclick();

    await page.getByRole('radio', { name: '9:16' }).check();
    await button(page, 'Bold').click();
    await page.getByRole('radio', { name: '2', exact: true }).check();
    await select(page, /^please/i, /^coat/i);
    await button(page, 'Strike out').click();
    expect(await struckText(page)).toMatch(/^Please .* coat\.?$/i);
    const frame = await page.locator('[data-frame]').boundingBox();
    await page.mouse.move(frame.x + frame.width - 60, frame.y + 200);
    await page.mouse.down();
    await page.mouse.move(0, frame.y + 200, { steps: 4 });
    await page.mouse.up();
    await drawn(page);
    await savedState(page);

    const [{ id }] = (await user.api('listTranscriptions', {})).transcriptions;
    const [clip, ...others] = (await user.api('listClips', { id })).clips;
    expect([others, clip.framing.focus]).toEqual([[], 1]);
    await page.getByRole('group', { name: 'Words', exact: true }).getByText(/^day/i).click();
    await page.evaluate(() => {
      const player = document.querySelector('video');
      window.played = () =>
        Array.from({ length: player.played.length }, (_, at) => [
          player.played.start(at),
          player.played.end(at),
        ]);
    });
    await button(page, 'Play').click();
    await expect.poll(() => playheadOf(page)).toBeGreaterThan(clip.struck[0].endMs + 300);
    await button(page, 'Pause').click();
    const middle = (clip.struck[0].startMs + clip.struck[0].endMs) / 2000;
    expect(
      (await page.evaluate(() => window.played())).filter(
        ([from, to]) => from < middle && middle < to,
      ),
    ).toEqual([]);

    await button(page, 'Export video').dblclick();
    const { name, path } = await downloadVideo(page);
    expect(name).toMatch(/^Trip - morning .*\.mp4$/i);
    expect((await user.api('listRenders', { id })).renders).toHaveLength(1);
    const { pictures, pictureCount } = decode(path, (index) => index === 10);
    expect([pictures[0].width, pictures[0].height]).toEqual([720, 1280]);
    expect(colourAt(pictures[0], 0.5, 0.3)[0]).toBeGreaterThan(140);
    expect(findPixels(pictures[0], isYellow).count).toBeGreaterThan(500);
    const cutMs = clip.endMs - clip.startMs - 40 * pictureCount;
    expect(cutMs).toBeGreaterThan(clip.struck[0].endMs - clip.struck[0].startMs - 40);
    const srt = (await downloadBy(button(page, 'Its SRT'))).text;
    expect(srt).toMatch(/dinner/i);
    expect(srt).not.toMatch(/ticket/i);
    expect(await user.api('getTranscription', { id })).toMatchObject({ revision: 1 });
    await expectSoundAppearance(page);

    await page.goto('/dashboard');
    await page.waitForFunction(
      () => document.querySelector('[data-file-id] img')?.naturalWidth === 192,
    );
  });

  test('makes a video of sound, over an image', async () => {
    const page = await site.visitAs(await site.app.signUp());
    await transcribeAndOpen(page, fixture('speech.mp3'));
    await button(page, 'Export').click();
    await page.getByRole('radio', { name: 'Video' }).check();
    await button(page, 'Open the studio').click();
    await page.getByLabel('Backdrop image').setInputFiles('web/public/social.jpg');
    await page.getByRole('checkbox', { name: 'Use the image', checked: true }).waitFor();
    await page.waitForFunction(() => document.querySelector('[data-frame] img')?.naturalWidth > 0);
    await page
      .getByRole('group', { name: 'Words', exact: true })
      .getByText(/^train/i)
      .click();
    await button(page, 'Other exports').click();
    expect(await page.getByRole('menuitem').allTextContents()).toHaveLength(2);
    await page.getByRole('menuitem', { name: 'Sound alone' }).click();
    const { name, path } = await downloadVideo(page);
    expect([name, decode(path).streams[0].codec]).toEqual(['speech.mp3', 'mp3']);
  });

  describe('with a known text', () => {
    let user: User;
    let id: string;
    const setText = (transcript: object) =>
      saveChange(user, { id }, ({ durationMs }) => ({ ...transcript, durationMs }));
    beforeAll(async () => {
      user = await site.app.signUp();
      ({ id } = await user.transcribe(GREY, { language: 'en' }));
    });

    test('sees what gets rendered, in each look and script', async () => {
      const text = 'Hello Жук Καλή مرحبا שלום नमस्ते ไทย 中文 かな 한글';
      const all = transcriptOf(text, 'en', 30);
      await setText(all);
      const page = await site.visitAs(user, `/video/${id}`);
      await page.setViewportSize({ width: 2200, height: 900 });
      await page.addStyleTag({
        content:
          '[data-frame] { width: 960px !important; border-radius: 0 !important; position: fixed !important; inset: 0 auto auto 0; z-index: 99 }',
      });
      await drawn(page);
      await page.getByLabel('Time in the clip').fill('200');

      const isDrawnOn = (colour: Colour) => colour.some((level) => Math.abs(level - 130) > 40);
      /** The share of what is drawn in either picture that the other has in quite another colour. */
      function unlike(a: Picture, b: Picture) {
        const differing = a.rgb.filter((level, at) => Math.abs(level - b.rgb[at]) > 90).length / 3;
        return (
          differing / Math.max(...[a, b].map((picture) => findPixels(picture, isDrawnOn).count))
        );
      }
      for (const look of Object.values(BUILT_IN_LOOKS)) {
        const plan = planOf(all, 9000, { look });
        const [rendered] = (
          await render(
            GREY,
            { ...plan, spans: [{ startMs: 0, endMs: 240 }] },
            { wanted: (index) => index === 5 },
          )
        ).pictures;
        expect(findPixels(rendered, isDrawnOn).count).toBeGreaterThan(3000);
        await button(page, look.name).click();
        const shown = async () =>
          decode(save(await page.locator('[data-frame]').screenshot(), 'shown.png')).pictures[0];
        await expect
          .poll(async () => unlike(await shown(), rendered), { message: look.name })
          .toBeLessThan(0.02);
      }
    });

    test('gives a track a look in the editor, keeps it for the workspace, and sees it in the viewer', async () => {
      await setText(SCRIPT);
      const page = await site.visitAs(user, `/caption-editor/${id}?t=1.2`);
      await button(page, /^Track:/).click();
      await page.getByRole('menuitem', { name: 'Font, colours' }).click();
      await button(page, 'Karaoke').click();
      await page.getByText('Adjust', { exact: true }).click();
      await page.getByRole('checkbox', { name: 'Capitals' }).check();
      await page.getByLabel('Size').fill('9');
      await drawn(page);
      await page.getByLabel('Keep it for this workspace').fill('Ours');
      await button(page, 'Save look').click();
      await page.getByRole('button', { name: 'Ours', exact: true, pressed: true }).waitFor();
      const look = { ...BUILT_IN_LOOKS.karaoke, name: 'Ours', capitals: true, size: 9 };
      await expect
        .poll(async () => (await latestOf(user, { id })).transcript.tracks[0].look)
        .toEqual(look);
      await expectSoundAppearance(page);

      await page.getByRole('link', { name: 'Transcript' }).click();
      await drawn(page);
      await page.getByRole('article').getByText('leaves').click();
      const isGreen = ([red, green]: Colour) => red < 120 && green > 220;
      const lit = async () =>
        findPixels(
          decode(save(await page.locator('video').screenshot(), 'shown.png')).pictures[0],
          isGreen,
        ).count;
      await expect.poll(lit).toBeGreaterThan(200);
    });

    test("is told when a look can't be loaded, and has plain captions meanwhile", async () => {
      site.allowErrors(OFFLINE);
      await setText(setLook(SCRIPT, SCRIPT.tracks[0].id, BUILT_IN_LOOKS.editorial));
      const page = await site.visitAs(user);
      await page.route('**/fonts/*', (route) => route.abort());
      await page.goto(`/transcript/${id}?t=1`);
      await page.getByText('The look could not be loaded').waitFor();
      await page.locator('[data-caption]').waitFor();
      await page.unrouteAll();
      await button(page, 'Try again').click();
      await drawn(page);
    });

    test('loses no cut to a lost answer, a second tab or no network', async () => {
      site.allowErrors(OFFLINE, /status of 409/);
      await setText(SCRIPT);
      const page = await site.visitAs(user, `/caption-editor/${id}`);
      await savedState(page);
      await page.getByLabel('Text of cue 1', { exact: true }).click();
      await page.keyboard.press('Escape');
      await page.keyboard.press('Shift+ArrowDown');
      await button(page, 'Export').click();
      await page.getByRole('menuitem', { name: 'Make a clip' }).click();
      await button(page, /^Clip: The fairy/).waitFor();
      const other = await page.context().newPage();
      await other.goto(page.url());
      await savedState(other);

      await loseAnswer(page, '**/clips', 'PUT');
      await select(page, /fairy/, /fairy/);
      await button(page, 'Strike out').click();
      await savedState(page, 'Not saved');
      await select(other, /ticket/, /ticket/);
      await button(other, 'Strike out').click();
      await expect.poll(() => struckText(other)).toBe('fairy ticket');
      await savedState(other);

      await page.context().setOffline(true);
      await page.getByRole('radio', { name: '1:1' }).check();
      await page.getByText('Your changes are not saved yet').waitFor();
      await page.context().setOffline(false);
      await blockLane(site.app, 'renders');
      await loseAnswer(page, '**/renders', 'POST');
      await button(page, 'Export video').click();
      await page.getByText('Nothing was exported').waitFor();
      await button(page, 'Export video').click();
      await button(page, /^Cancel .*mp4$/).click();
      await page.getByRole('region', { name: 'Exports' }).waitFor({ state: 'hidden' });
      expect(await struckText(page)).toBe('fairy ticket');
      expect(await user.api('listRenders', { id })).toMatchObject({ renders: [], leftToday: 5 });
      expect((await user.api('listClips', { id })).clips.at(-1)).toMatchObject({
        struck: [{}, {}],
        framing: { aspect: '1:1' },
      });
    });
  });
});
