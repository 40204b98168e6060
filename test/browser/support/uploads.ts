/** Files, faults and looks behind the page, for the tests of uploading and recording. */
import { createHash, createPrivateKey } from 'node:crypto';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeJwt, decodeProtectedHeader, SignJWT } from 'jose';
import type { Page, Request } from 'playwright-core';
import { expect, inject } from 'vitest';
import { PENDING_UPLOAD } from '#core/records/transcription.ts';
import { handler as sweep } from '#lambdas/schedules/sweep.ts';
import { readObject } from '#lambdas/store/objects.ts';
import type { App } from '#test/support/app.ts';
import { eventually, type User } from '#test/support/user.ts';
import { fixture } from './files.ts';

/** Matches every request that carries a file's bytes to storage. */
export const PUT_ADDRESS = /x-id=(UploadPart|PutObject)/;

const folder = mkdtempSync(join(inject('scratch'), 'uploads-'));

/** The speech fixture, brought to this size by a tag of noise, so that no two parts are alike. */
export function speechOfSize(name: string, bytes: number): string {
  const { buffer: speech } = fixture('speech.mp3');
  const tagBytes = bytes - speech.length - 10;
  const tagSize = [21, 14, 7, 0].map((shift) => (tagBytes >> shift) & 0x7f);
  const noise = createHash('shake128', { outputLength: tagBytes }).update(name).digest();
  const header = Buffer.from([...Buffer.from('ID3'), 3, 0, 0, ...tagSize]);
  return saveAs(name, Buffer.concat([header, noise, speech]));
}

export function saveAs(name: string, content: Buffer | string): string {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

/** By path, so that the page sees each file's own time of change. */
export async function pickPaths(page: Page, paths: string[], button = 'Upload files') {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  await chooser.setFiles(paths);
}

export const trayOf = (page: Page) => page.getByRole('region', { name: 'Uploads', exact: true });

export const partOf = (request: Request) =>
  Number(new URL(request.url()).searchParams.get('partNumber') ?? 1);

/** Lists the parts that storage takes from this page, and the statuses of those that it refuses. */
export function watchParts(page: Page) {
  const seen = { taken: [] as number[], refused: [] as number[] };
  page.on('response', (response) => {
    if (!PUT_ADDRESS.test(response.url())) return;
    if (response.ok()) seen.taken.push(partOf(response.request()));
    else seen.refused.push(response.status());
  });
  return seen;
}

/** Holds back these parts until the function that it gives is called. */
export async function holdParts(page: Page, ...parts: number[]) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(PUT_ADDRESS, async (route) => {
    if (parts.includes(partOf(route.request()))) await released;
    await route.fallback();
  });
  return () => release();
}

/** Chromium's own throttle. It slows uploads alone. */
export async function linkOf(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  return ({ bytesPerSecond = -1, offline = false }) =>
    devTools.send('Network.emulateNetworkConditions', {
      offline,
      latency: 0,
      uploadThroughput: bytesPerSecond,
      downloadThroughput: -1,
    });
}

/** The same token, as the test's own sign-in service would have made it two hours ago. */
export function expiredCopyOf(app: App, token: string): Promise<string> {
  const key = createPrivateKey(readFileSync(join(app.dataDir, 'cognito/signing-key.pem')));
  const claims = decodeJwt(token);
  return new SignJWT({ ...claims, iat: claims.iat - 7200, exp: claims.exp - 7200 })
    .setProtectedHeader(decodeProtectedHeader(token))
    .sign(key);
}

/** Runs the sweep for stale uploads as if it were ten minutes after this moment. */
export function sweepTenMinutesAfter(app: App, momentMs: number) {
  const time = new Date(momentMs + 10 * 60_000).toISOString();
  return sweep.withEnvironment(app.environment())({ time });
}

export async function recordsOf(user: User) {
  return (await user.api('listTranscriptions', {})).transcriptions;
}

/** Waits for the user's only transcription to have its file. */
export async function arrival(user: User) {
  const records = await eventually(async () => {
    const listed = await recordsOf(user);
    return listed.some(({ file_url }) => file_url !== PENDING_UPLOAD) && listed;
  });
  expect(records).toHaveLength(1);
  return records[0];
}

/** The file has arrived byte for byte, in one record that was charged once. */
export async function expectArrived(app: App, user: User, path: string) {
  const record = await arrival(user);
  const stored = await readObject(app.runtime, record.file_url);
  expect(readFileSync(path).equals(stored)).toBe(true);
  expect((await user.api('getUsage', {})).count).toBe(1);
  return record;
}
