import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { contract } from '#core/api/contract.ts';
import { startApp } from '#test/support/app.ts';
import { fixture } from '#test/support/fixture.ts';
import { testModel } from '#test/support/model.ts';
import { startServer } from '#test/support/server.ts';
import { download, useApp } from './support/harness.ts';

const model = await testModel();
const app = await useApp({ env: { CUEWRIGHT_FIRST_ADMIN: '*', CUEWRIGHT_PASSWORD_COST: '11' } });
const get = (path: string, init?: RequestInit) => fetch(app.origin + path, init);

async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'cuewright-test-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

it('makes the first account an admin on enterprise, and no other', async () => {
  const [owner, guest] = [await app.signUp(), await app.signUp()];
  expect(await owner.api('getProfile', {})).toMatchObject({
    is_admin: true,
    plan_type: 'enterprise',
  });
  expect(await guest.api('getProfile', {})).toMatchObject({ is_admin: false, plan_type: 'free' });
  expect(app.server.output()).toContain(`${app.origin}/auth?email=`);
});

it('hashes a password at the cost that it was started with', async () => {
  const { id } = await app.signUp();
  const stored = await readFile(join(app.dataDir, 'cognito', 'users', `${id}.json`), 'utf8');
  expect(stored).toContain('"scrypt$2048$8$3$');
});

describe.skipIf(!model)('a restart', () => {
  it('keeps the account, the file and the transcript', async () => {
    const user = await app.signUp();
    const record = await user.transcribe(fixture('speech.mp3'));
    const subtitles = async () =>
      download(await user.api('exportTranscript', { id: record.id, format: 'srt' }));
    const before = await subtitles();

    expect(await app.server.stop('SIGINT')).toBe(0);
    await app.restart();
    expect((await user.signIn()).token).not.toBe('');
    expect(await subtitles()).toBe(before);
    const original = await fetch((await user.api('getOriginal', record)).url);
    expect((await original.arrayBuffer()).byteLength).toBe(record.file_size_bytes);
  });
});

describe('the site', () => {
  it("serves the app at each of its routes, and 404 for what isn't there", async () => {
    const page = await get('/transcript/anything');
    expect(await page.text()).toContain('<div id="root"');
    expect(page.headers.get('x-frame-options')).toBe('DENY');
    for (const path of ['/missing.js', '/api/missing', '/..%2fpackage.json']) {
      expect((await get(path)).status).toBe(404);
    }
  });

  it('describes every route in its OpenAPI document', async () => {
    const { paths } = (await (await get('/api/openapi.json')).json()) as { paths: object };
    for (const { path, method } of Object.values(contract)) {
      expect(paths).toHaveProperty([path, method.toLowerCase()]);
    }
  });

  it("keeps AWS's limit on the size of a request", async () => {
    const response = await get('/api/workspaces', { method: 'POST', body: 'x'.repeat(7_000_000) });
    expect(response.status).toBe(413);
  });

  it('keeps the database off the public port', async () => {
    expect((await get('/_dynamodb/', { method: 'POST', body: '{}' })).status).toBe(403);
  });
});

describe('a server that cannot start says why', () => {
  it('for a port that is taken', async () => {
    const args = ['--port', new URL(app.origin).port, '--data-dir', await temporaryFolder()];
    await expect(startServer(args)).rejects.toThrow(/Exited with 1.*is in use.*--port/s);
  });

  it.each(['9', '19', 'high'])('for a password cost of %s', async (cost) => {
    const args = ['--password-cost', cost, '--port', '0', '--data-dir', await temporaryFolder()];
    await expect(startServer(args)).rejects.toThrow(/Exited with 1.*from 10 to 18/s);
  });

  it('for a data folder that is in use', async () => {
    const args = ['--port', '0', '--data-dir', app.dataDir];
    await expect(startServer(args)).rejects.toThrow(/Exited with 1.*Another Cuewright/s);
  });
});

it("fails a job with what to do when the model can't be had", async () => {
  const hub = createServer((_request, response) => response.writeHead(404).end());
  await new Promise<void>((resolve) => hub.listen(0, '127.0.0.1', resolve));
  const offline = await startApp({
    env: {
      HF_ENDPOINT: `http://127.0.0.1:${(hub.address() as AddressInfo).port}`,
      CUEWRIGHT_MODEL_CACHE: await temporaryFolder(),
    },
  });
  onTestFinished(async () => {
    await offline.stop();
    hub.close();
  });

  const user = await offline.signUp();
  const record = await user.transcribe(fixture('speech.mp3'));
  expect(record).toMatchObject({ status: 'failed', revision: 0, can_transcribe_again: true });
  expect(record.error_message).toMatch(/model/i);
  expect((await user.api('getSpeechStatus', {})).model?.state).toBe('failed');
  expect(offline.server.output()).toContain(record.error_message);
});
