import { describe, expect, test } from 'vitest';
import { hasBrowser } from '#test/support/browser.ts';
import { excerpt } from '#test/support/media-sounds.ts';
import { ann, bob, withTracks } from '#test/support/microphones.ts';
import { testModel } from '#test/support/model.ts';
import { startTranscribing } from './support/files.ts';
import { useSite } from './support/site.ts';

describe.runIf(hasBrowser() && (await testModel()))('a file with a speaker on each track', () => {
  const site = useSite();

  test('tells of the second, and is transcribed again with both in its text and its player', async () => {
    const user = await site.app.signUp();
    const file = withTracks(excerpt(ann, 0, 5000), excerpt(bob, 0, 11_500));
    const { id } = await user.transcribe(file, { language: 'en' });
    const page = await site.visitAs(user, `/transcript/${id}`);
    const playerSeconds = () =>
      page.locator('audio, video').evaluate((media: HTMLMediaElement) => media.duration);
    await page.getByText('Track 2 seems to have speech too').waitFor();
    await expect.poll(playerSeconds).toBeCloseTo(5, 0);

    await page.getByRole('button', { name: 'Transcribe again' }).click();
    await page.getByLabel('Audio track').selectOption('All tracks, each as a speaker');
    expect(await page.getByRole('dialog').getByLabel('Speakers').isDisabled()).toBe(true);
    await startTranscribing(page);

    await page.getByText('Tracks 1 and 2 were each taken as a speaker.').waitFor();
    expect(await page.getByRole('article').innerText()).toMatch(
      /Speaker 1[^]*garden[^]*Speaker 2[^]*apple/,
    );
    await expect.poll(playerSeconds).toBeCloseTo(11.5, 0);
  });
});
