// npm run bench:editor. docs/performance.md has the method and the figures.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { exportTranscript } from '#core/formats/export.ts';
import { joinWords } from '#core/transcript/text.ts';
import { submitCredentials } from '#test/browser/support/controls.ts';
import { startApp } from '#test/support/app.ts';
import { launchBrowser } from '#test/support/browser.ts';
import { latestOf } from '#test/support/editing.ts';
import { longTranscript } from '#test/support/long-transcript.ts';
import { DURATION_MS, setScene, WORD_COUNT } from './scene.ts';

const OPENINGS = 3;
const TYPED = ' and then the quick brown fox jumps over the lazy dog by the quay,'.repeat(2);
/** About 130 words a minute. The run is long enough for an autosave to fall in it. */
const KEY_DELAY_MS = 90;
const LAMBDA_BYTES = 6 * 1024 * 1024;

const rows: { figure: string; measured: number; limit?: number }[] = [];
const report = (figure: string, measured: number, limit?: number) =>
  rows.push({ figure, measured, limit });

const saved = (page: Page) =>
  page.getByRole('status', { name: 'Autosave' }).getByText('Saved', { exact: true }).waitFor();

/** How long each key that `action` presses takes to be painted. */
async function timeKeys(page: Page, count: number, action: () => Promise<void>): Promise<number[]> {
  await page.evaluate('stopwatch.keysMs = []');
  await action();
  await page.waitForFunction(`stopwatch.keysMs.length === ${count}`);
  return page.evaluate('stopwatch.keysMs');
}

async function measureOpening(page: Page, name: string, path: string) {
  const times: number[] = [];
  while (times.length < OPENINGS) {
    await page.goto('about:blank');
    await page.goto(path);
    times.push(await (await page.waitForFunction('window.stopwatch.openedMs')).jsonValue());
  }
  report(`${name} opens, slowest of ${OPENINGS} (ms)`, Math.max(...times), 2000);
  // The rest happens five hours in.
  await page.getByLabel('Position').fill('1000');
}

async function measureTyping(page: Page, name: string) {
  const times = await timeKeys(page, TYPED.length, () =>
    page.keyboard.type(TYPED, { delay: KEY_DELAY_MS }),
  );
  times.sort((a, b) => a - b);
  report(`${name} paints a key, median (ms)`, times[Math.floor(times.length / 2)]);
  report(
    `${name} paints a key, 95th percentile (ms)`,
    times[Math.ceil(times.length * 0.95) - 1],
    50,
  );
  await saved(page);
}

async function measureSave(page: Page, name: string) {
  const startedAt = performance.now();
  await page.keyboard.press('Control+s');
  await saved(page);
  report(`${name} is saved (ms)`, performance.now() - startedAt);
}

async function measureReflow(page: Page) {
  await page.getByRole('button', { name: 'Re-flow' }).click();
  await page.getByLabel('Preset').selectOption('Broadcast');
  await page.getByRole('dialog').getByRole('button', { name: 'Re-flow' }).focus();
  const [time] = await timeKeys(page, 1, () => page.keyboard.press('Enter'));
  report('A full re-flow is painted (ms)', time, 1000);
  await measureSave(page, 'The re-flow');
}

async function measureImport(page: Page, srt: Uint8Array) {
  await page.getByRole('button', { name: /^Track:/ }).click();
  await page.getByRole('menuitem', { name: 'Import' }).click();
  const file = { name: 'long.srt', mimeType: 'text/plain', buffer: Buffer.from(srt) };
  await page.getByLabel('A subtitle file').setInputFiles(file);
  await page.getByLabel('Replace this text').check();

  const announced = page.waitForRequest('**/edits-upload');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await measureSave(page, 'An import of other text');
  const { bytes } = (await announced).postDataJSON();
  assert(bytes > LAMBDA_BYTES, 'The import should be more than a Lambda takes');
  report("That import's edits (kB)", bytes / 1000);
}

const app = await startApp();
const browser = await launchBrowser([]);
try {
  const { user, id } = await setScene(app);
  const stored = async () => (await latestOf(user, { id })).transcript;
  const context = await browser.newContext({
    baseURL: app.origin,
    // The stopwatch is driven by strings of code.
    bypassCSP: true,
    viewport: { width: 1440, height: 900 },
  });
  context.setDefaultTimeout(60_000);
  await context.addInitScript({ path: fileURLToPath(new URL('stopwatch.js', import.meta.url)) });

  const page = await context.newPage();
  await page.goto('/signin');
  await submitCredentials(page, user.email, user.password);
  await page.waitForURL('/dashboard');

  await measureOpening(page, 'The viewer', `/transcript/${id}`);
  await page.getByRole('article').locator('span').filter({ hasText: /\w{4}/ }).nth(200).dblclick();
  await page.keyboard.press('ArrowRight');
  await measureTyping(page, 'The viewer');

  await measureOpening(page, 'The editor', `/caption-editor/${id}`);
  await page.locator('[data-cue]').last().dblclick();
  await measureTyping(page, 'The editor');
  await measureReflow(page);

  const edited = await stored();
  assert.equal(edited.tracks[0].preset.name, 'broadcast');
  assert.equal(joinWords(edited.words).split(TYPED.trim()).length - 1, 2);

  await measureImport(
    page,
    await exportTranscript(longTranscript(WORD_COUNT + 1000, DURATION_MS), 'srt'),
  );
  assert.equal((await stored()).words.length, WORD_COUNT + 1000);
} finally {
  await browser.close();
  await app.stop();
}

console.table(
  rows.map((row) => ({ ...row, measured: Math.round(row.measured), limit: row.limit ?? '' })),
);
for (const { figure } of rows.filter(({ measured, limit = Infinity }) => measured > limit)) {
  console.error(`Missed: ${figure}`);
  process.exitCode = 1;
}
