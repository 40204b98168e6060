import { press, submitCredentials } from '#test/browser/support/controls.ts';
import { launchBrowser } from '#test/support/browser.ts';
import type { App } from '#test/support/app.ts';
import { eventually, type User } from '#test/support/user.ts';

/** What a browser holds once it has closed on a recording and an edit that the server never got. */
export async function leaveUnsentWork(app: App, user: User, transcriptionId: string) {
  const browser = await launchBrowser([
    '--disable-audio-output',
    '--use-fake-device-for-media-stream',
  ]);
  try {
    const context = await browser.newContext({ baseURL: app.origin, permissions: ['microphone'] });
    const page = await context.newPage();
    await page.goto(`/transcript/${transcriptionId}`);
    await submitCredentials(page, user.email, user.password);

    await page.getByRole('article').getByText('train').dblclick();
    await context.setOffline(true);
    const refused = page.waitForEvent('requestfailed');
    await page.keyboard.type('hovercraft');
    await page.keyboard.press('Control+s');
    await refused;
    await page.close();
    await context.setOffline(false);

    const dashboard = await context.newPage();
    await dashboard.goto('/dashboard');
    await press(dashboard, 'Record');
    await dashboard.getByRole('button', { name: 'Start recording' }).click();
    await eventually(async () => (await dashboard.getByRole('timer').innerText()).includes('0:02'));
    await dashboard.getByRole('button', { name: 'Stop' }).click();
    await dashboard.getByRole('dialog', { name: 'Your recording' }).waitFor();

    const [{ localStorage, indexedDB }] = (await context.storageState({ indexedDB: true })).origins;
    return {
      transcriptionId,
      leftAt: new Date().toISOString(),
      localStorage: localStorage.filter(({ name }) => !name.startsWith('Cognito')),
      indexedDB,
    };
  } finally {
    await browser.close();
  }
}
