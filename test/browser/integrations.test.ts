import { readFileSync } from 'node:fs';
import { Webhook } from 'standardwebhooks';
import { describe, expect, test } from 'vitest';
import { webServer } from '#test/integration/support/web-server.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { fixture } from '#test/support/fixture.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { press } from './support/controls.ts';
import { useSite } from './support/site.ts';

const REFUSED = /status of 422/;

function feedOf(titles: string[]) {
  const items = titles.map(
    (title, index) =>
      `<item><title><![CDATA[${title}]]></title><enclosure url="/${index}.mp3"/></item>`,
  );
  return `<rss><channel><title>The Show</title>${items.join('')}</channel></rss>`;
}

describe.runIf(hasBrowser())('integrations', () => {
  const site = useSite({ env: { CUEWRIGHT_ALLOWED_PRIVATE_HOSTS: '127.0.0.1' } });

  test('a key and a webhook are set up, tried and looked up', async () => {
    site.allowErrors(REFUSED);
    using receiver = await webServer((response, _call, count) =>
      count === 1 ? response.writeHead(500).end('Not <b>yet</b>') : response.end(),
    );
    const page = await site.visitAs(await site.app.signUp(), '/integrations');
    const shown = (name: string) => page.getByRole('figure', { name }).locator('code').innerText();

    await press(page, 'Create a key');
    await page.getByLabel('Name').fill('Nightly script');
    await page.keyboard.press('Enter');
    const key = await shown('Key');
    const headers = { authorization: `Bearer ${key}` };
    const statusWithKey = async () =>
      (await fetch(`${site.app.origin}/api/transcriptions`, { headers })).status;
    expect(await statusWithKey()).toBe(200);
    await press(page, 'Done');
    expect(await page.content()).not.toContain(key);

    await press(page, 'Add a webhook');
    await page.getByLabel('Name').fill('Publisher');
    await page.getByLabel('Address').fill(`http://localhost:${receiver.port}`);
    await press(page, 'Save');
    await page.getByText('is a private address').waitFor();
    await page.getByLabel('Address').fill(receiver.origin);
    await press(page, 'Save');
    const secret = await shown('Secret');
    await press(page, 'Done');

    await press(page, 'Send a test');
    await page.getByText('The test was not delivered').waitFor();
    // Any sooner, it would be the second half of a double click.
    await page.waitForTimeout(600);
    await press(page, 'Send a test');
    await page.getByText('The test was delivered').waitFor();
    const { body = '', headers: signed = {} } = receiver.calls[1] ?? {};
    expect(new Webhook(secret).verify(body, signed)).toMatchObject({ type: 'webhook.test' });

    await page.reload();
    await page.getByText('Last used Today').waitFor();
    await expectSoundAppearance(page);
    await press(page, 'More actions');
    await page.getByRole('menuitem', { name: 'Delivery log' }).click();
    await page.getByRole('dialog').getByText('500 Internal Server Error. Not <b>yet</b>').waitFor();
    await press(page, 'Close');

    await press(page, 'Revoke');
    await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
    await page.getByText('With a key, a script can').waitFor();
    expect(await statusWithKey()).toBe(401);

    await page.getByRole('link', { name: 'API reference' }).click();
    await page.getByLabel('Find an endpoint').fill('get export');
    await page.getByText('/api/transcriptions/{id}/export').click();
    expect(await shown('Example')).toContain('/api/transcriptions/ID/export?format=srt');
    await expectSoundAppearance(page);
    await page.getByLabel('Find an endpoint').fill('/api/profile');
    await page.getByText('No endpoint matches.').waitFor();
    await page.getByLabel('Only what an API key reaches').uncheck();
    await page.getByText('Get your profile').waitFor();
  });

  test("an episode is picked from a podcast's feed, and its download is cancelled", async () => {
    const speech = readFileSync(fixture('speech.mp3'));
    const title = 'Café <img src=x> talk';
    using host = await webServer((response, { path }) =>
      path === '/feed'
        ? response.end(feedOf(['One', 'Two', title, 'Four', 'Five', 'Six']))
        : response.writeHead(200, { 'content-length': 2 * speech.length }).write(speech),
    );
    const user = await site.app.signUp();
    const page = await site.visitAs(user);

    await page.getByRole('button', { name: 'From a link' }).click();
    await page.getByLabel('Link', { exact: true }).fill(` ${host.origin}/feed `);
    await page.keyboard.press('Enter');
    await page.getByLabel('Find an episode').fill('cafe');
    expect(await page.getByRole('radio', { name: title }).isChecked()).toBe(true);
    await expectSoundAppearance(page);
    await page.getByRole('button', { name: 'Transcribe' }).click();

    await page.getByRole('progressbar', { name: 'Downloading' }).waitFor();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await page.getByText('Cancelled', { exact: true }).waitFor();
    expect(host.calls.at(-1)?.path).toBe('/2.mp3');
    expect((await user.api('listTranscriptions', {})).transcriptions).toMatchObject([
      { original_filename: title, platform: 'podcast', input_method: 'link' },
    ]);
  });
});
