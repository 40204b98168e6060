import { createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { FAMILIES, WEIGHTS_FILE } from '#engine/speech/models/families.ts';
import {
  ModelUnavailable,
  ensureModel,
  findBuiltModel,
} from '#engine/speech/models/ensure-model.ts';
import { describeFile, downloadFile } from '#engine/speech/models/hub.ts';
import { scratchPath } from '#test/support/media.ts';
import { safetensors } from '#test/support/tiny-parakeet.ts';

const WEIGHTS = randomBytes(100_000);
const SHA256 = createHash('sha256').update(WEIGHTS).digest('hex');

async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

it('resumes a download that breaks, behind a redirect that holds its checksum', async () => {
  const ranges = [];
  const hub = await serve(({ url, headers: { range } }, response) => {
    if (url === '/weights') {
      const linked = { 'x-linked-size': WEIGHTS.length, 'x-linked-etag': `"${SHA256}"` };
      return response.writeHead(302, { location: '/stored', ...linked }).end();
    }
    ranges.push(range);
    if (range) return response.writeHead(206).end(WEIGHTS.subarray(Number(/\d+/.exec(range))));
    response.end(WEIGHTS.subarray(0, 40_000));
  });
  const path = scratchPath();
  const file = await describeFile(`${hub}/weights`);
  await downloadFile(file, path, () => undefined);

  expect(file.sha256).toBe(SHA256);
  expect(ranges).toEqual([undefined, 'bytes=40000-']);
  expect(readFileSync(path).equals(WEIGHTS)).toBe(true);
});

it("throws away a download that doesn't match its checksum", async () => {
  const url = await serve((_, response) => response.end(randomBytes(WEIGHTS.length)));
  const path = scratchPath();
  const file = { url, bytes: WEIGHTS.length, sha256: SHA256 };
  await expect(downloadFile(file, path, () => undefined)).rejects.toThrow('checksum');
  expect(existsSync(path)).toBe(false);
});

it.each([
  ['a name that is no model', 'enormous', 404, /no speech model "enormous"/],
  ['a model that the hub lacks', 'someone/whisper-x', 404, /Check the name/],
  ['a hub that is down', 'tiny', 503, /Check the connection/],
])('says what to do about %s', async (_, name, status, advice) => {
  const hubEndpoint = await serve((_, response) => response.writeHead(status).end());
  const failure = ensureModel({ name, hubEndpoint, cacheDir: scratchPath() });
  await expect(failure).rejects.toThrow(ModelUnavailable);
  await expect(failure).rejects.toThrow(advice);
});

it('refuses a folder that holds something else, and keeps no half-built model', async () => {
  const choice = { name: scratchPath(), cacheDir: scratchPath() };
  mkdirSync(choice.name);
  await expect(ensureModel(choice)).rejects.toThrow(`has no ${WEIGHTS_FILE}`);

  for (const file of FAMILIES.whisper.settingsFiles) writeFileSync(join(choice.name, file), '{}');
  writeFileSync(join(choice.name, WEIGHTS_FILE), safetensors(new Map()));
  await expect(ensureModel(choice)).rejects.toThrow("config.json is not a Whisper model's");
  expect(await findBuiltModel(choice)).toBeUndefined();
});
