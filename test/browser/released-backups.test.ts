// Every release must open what every earlier one left in a browser.
import { describe, expect, test } from 'vitest';
import { joinWords } from '#core/transcript/text.ts';
import { releases } from '#test/released/releases.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { actionsAs, signInAs } from '#test/support/user.ts';
import { submitCredentials } from './support/controls.ts';
import { listenTo, savedListOf } from './support/recording.ts';
import { savedState } from './support/scene.ts';
import { PASSWORD, useSite } from './support/site.ts';

describe.runIf(hasBrowser()).each(releases)('a browser that $name left', (release) => {
  const { transcriptionId: id, leftAt, ...stored } = release.browser;
  const site = useSite({ files: release.files });

  test('still offers its recording, and saves its draft', async () => {
    const origins = [{ origin: site.app.origin, ...stored }];
    const page = await site.visit('/signin', { storageState: { cookies: [], origins } });
    // A recording is kept for seven days.
    await page.clock.setSystemTime(leftAt);
    await submitCredentials(page, release.email, PASSWORD);

    const heard = await listenTo(savedListOf(page).getByRole('button', { name: 'Download' }));
    expect(heard.durationMs).toBeGreaterThan(1500);

    await page.goto(`/transcript/${id}`);
    await page.getByText('Unsaved changes from your last visit are back').waitFor();
    await savedState(page);
    const user = actionsAs(site.app, (await signInAs(site.app, release.email)).token);
    expect(joinWords((await user.transcriptOf({ id })).words)).toContain('morning hovercraft');
  });
});
