import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { PART_BYTES } from '#core/files/parts.ts';
import { resumePoint } from '#lambdas/domain/imports/download.ts';
import { findRecord } from '#lambdas/domain/transcription/find.ts';
import { removeJob } from '#lambdas/store/jobs.ts';
import { getLimits, setLimits } from '#lambdas/store/limits.ts';
import { readObject } from '#lambdas/store/objects.ts';
import { fixture } from '#test/support/fixture.ts';
import { testModel } from '#test/support/model.ts';
import { keysWith, sweepAfter } from '#test/support/storage.ts';
import { eventually, type User } from '#test/support/user.ts';
import { download, expectRefusal, jobEnd, useApp } from './support/harness.ts';
import { type Call, webServer, withPadding } from './support/web-server.ts';

const model = await testModel();
const app = await useApp({ env: { CUEWRIGHT_ALLOWED_PRIVATE_HOSTS: '127.0.0.1' } });
const SPEECH = readFileSync(fixture('speech.mp3'));
const SAID = /morning train.*ticket.*dinner together/is;

const MB = 1_000_000;
const free = await getLimits(app.runtime, 'free');
await setLimits(app.runtime, { ...free, max_file_bytes: 25 * MB, storage_bytes: 30 * MB });

/** Three parts, the last of them short. */
const someFile = () => Buffer.concat([Buffer.from('ID3'), randomBytes(2 * PART_BYTES + 1000)]);

async function expectNothingKept(user: User, { id }: { id: string }) {
  await jobEnd(user, { id: `${id}-import` });
  expect(await keysWith(app, id)).toEqual([]);
  expect(await user.api('getUsage', {})).toMatchObject({ count: 0, storage_reserved_bytes: 0 });
}

describe.skipIf(!model)('real speech', () => {
  it('goes from a file to an SRT by the commands in docs/api.md', async () => {
    using host = await webServer((response) => response.end(SPEECH));
    const user = await app.signUp();
    const { secret } = await user.api('createApiKey', { name: 'Docs' });
    const FILE = join(app.dataDir, 'It\'s "my" talk.mp3');
    writeFileSync(FILE, withPadding(SPEECH, PART_BYTES));

    const blocks = readFileSync('docs/api.md', 'utf8').matchAll(/^```bash\n(.*?)^```/gms);
    const script = Array.from(blocks, ([, commands]) => commands).join('');
    const LINK = `${host.origin}/episode.mp3`;
    const env = { PATH: process.env.PATH, SITE: app.origin, KEY: secret, FILE, LINK };
    await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', script], {
      env,
      cwd: app.dataDir,
    });

    const srt = readFileSync(join(app.dataDir, 'subtitles.srt'), 'utf8');
    expect(srt).toMatch(/^1\r?\n00:00:0\d,\d{3} --> /);
    expect(srt.replace(/\s+/g, ' ')).toMatch(SAID);

    const [imported, uploaded] = (await user.api('listTranscriptions', {})).transcriptions;
    expect(uploaded?.original_filename).toBe('It\'s "my" talk');
    expect(await user.finished(imported ?? { id: '' })).toMatchObject({
      status: 'completed',
      original_filename: 'episode',
      file_extension: 'mp3',
      file_size_bytes: SPEECH.length,
      platform: 'direct',
      input_method: 'link',
    });
    const text = await user.api('exportTranscript', { id: imported?.id ?? '', format: 'txt' });
    expect(await download(text)).toMatch(SAID);
  });
});

describe('an import', () => {
  /** Sends a file by range. The first download, which is the second call, breaks near the end. */
  function sendBreaking(file: Buffer, response: ServerResponse, call: Call, count: number) {
    const from = Number(/\d+/.exec(call.headers.range ?? '')?.[0] ?? 0);
    response.statusCode = from > 0 ? 206 : 200;
    response.setHeader('etag', `"${file.subarray(3, 9).toString('hex')}"`);
    response.setHeader('content-length', file.length - from);
    response.setHeader('content-range', `bytes ${from}-${file.length - 1}/${file.length}`);
    if (count === 2) response.write(file.subarray(0, -500));
    else response.end(file.subarray(from));
  }

  it.each([
    ['goes on where it broke', false, [`bytes=${PART_BYTES}-`]],
    ['starts over if the file has changed', true, [`bytes=${PART_BYTES}-`, undefined]],
  ])('%s', async (_what, changes, laterRanges) => {
    let file = someFile();
    let open: ServerResponse | undefined;
    using host = await webServer((response, call, count) => {
      open = response;
      sendBreaking(file, response, call, count);
    });
    const user = await app.signUp();
    const record = await user.api('importLink', { url: `${host.origin}/a.mp3` });
    expect(record).toMatchObject({ status: 'downloading', file_size_bytes: file.length });

    await eventually(
      async () => (await resumePoint(app.runtime, await findRecord(app.runtime, record))) > 0,
    );
    expect((await user.api('getUsage', {})).storage_reserved_bytes).toBe(file.length);
    if (changes) file = someFile();
    open?.destroy();

    expect((await jobEnd(user, { id: `${record.id}-import` })).status).toBe('succeeded');
    const stored = await readObject(app.runtime, `${user.id}/${record.id}-not_processed.mp3`);
    expect(file.equals(stored)).toBe(true);
    expect(host.calls.slice(2).map(({ headers }) => headers.range)).toEqual(laterRanges);
  });

  it('of unknown size is held to the size and the storage of the plan', async () => {
    using host = await webServer((response, { path }) => {
      response.write(Buffer.alloc(Number(path.slice(1)) * MB, 1));
      response.end();
    });
    const user = await app.signUp();
    const imported = async (megabytes: number) =>
      user.api('importLink', { url: `${host.origin}/${megabytes}` });

    const tooLarge = await user.finished(await imported(26));
    expect(tooLarge.error_message).toMatch(/up to 25 MB/);
    await expectNothingKept(user, tooLarge);

    const upload = await user.start();
    await user.api('beginUpload', { id: upload.id, size: 8 * MB });
    expect((await user.finished(await imported(23))).error_message).toMatch(/Not enough storage/);
    const fits = await imported(22);
    expect((await jobEnd(user, { id: `${fits.id}-import` })).status).toBe('succeeded');
  });

  it('is left alone by the sweep while it lasts, and leaves nothing when cancelled', async () => {
    let hangUps = 0;
    using host = await webServer((response) => {
      response.writeHead(200, { 'content-length': 20 * MB });
      const trickle = setInterval(() => response.write(Buffer.alloc(1000, 1)), 50);
      response.on('close', () => (clearInterval(trickle), (hangUps += 1)));
    });
    const user = await app.signUp();
    const record = await user.api('importLink', { url: host.origin });
    await user.waitFor(record.id, ({ progress }) => progress?.stage === 'downloading');

    await sweepAfter(app, 30);
    expect((await user.api('getTranscription', record)).status).toBe('downloading');
    await user.api('cancelTranscription', record);
    await expectNothingKept(user, record);
    await eventually(() => hangUps === 2);
  });

  it('is one of three at most, and is failed by the sweep once it has no job', async () => {
    using host = await webServer((response) => response.write(Buffer.alloc(1000, 1)));
    const user = await app.signUp();
    const start = () => user.api('importLink', { url: host.origin });
    const first = await start();
    const others = [await start(), await start()];
    await expectRefusal(start(), 'RATE_LIMITED', /3 links are already downloading/);

    await removeJob(app.runtime, { user_id: user.id, id: `${first.id}-import` });
    await sweepAfter(app, 6);
    expect((await user.api('getTranscription', first)).error_message).toMatch(/download stopped/);
    for (const each of [...others, await start()]) await user.api('cancelTranscription', each);
  });

  it('fails, and is refunded, when the file is withdrawn', async () => {
    using host = await webServer((response, _call, count) =>
      count === 1 ? response.end(SPEECH) : response.writeHead(404).end(),
    );
    const user = await app.signUp();
    const record = await user.finished(await user.api('importLink', { url: host.origin }));
    expect(record.error_message).toBe(`127.0.0.1:${host.port} answered 404 Not Found.`);
    await expectNothingKept(user, record);
  });

  it('is refused at once, and costs nothing, when the link is of no use', async () => {
    const answers: Record<string, (response: ServerResponse) => unknown> = {
      '/page.mp3': (response) => response.end('\n<!DOCTYPE html><h1>Sign in</h1>'),
      '/feed': (response) => response.end('<rss><channel><item><enclosure url="/a"/></item></rss>'),
      '/empty': (response) => response.end(),
      '/missing': (response) => response.writeHead(404).end(),
      '/large': (response) => response.writeHead(200, { 'content-length': 26 * MB }).write(SPEECH),
      '/inside': (response) =>
        response.writeHead(302, { location: `http://localhost:${host.port}/` }).end(),
    };
    using host = await webServer((response, { path }) => answers[path]?.(response));
    const user = await app.signUp();
    for (const [path, code, reason] of [
      ['/page.mp3', 'BAD_ADDRESS', /leads to a web page/],
      ['/feed', 'BAD_ADDRESS', /Import one of its episodes/],
      ['/empty', 'BAD_ADDRESS', /empty file/],
      ['/missing', 'BAD_ADDRESS', /404 Not Found/],
      ['/large', 'FILE_TOO_LARGE', /up to 25 MB/],
      ['/inside', 'BAD_ADDRESS', /private address/],
    ] as const) {
      await expectRefusal(user.api('importLink', { url: host.origin + path }), code, reason);
    }
    await expectRefusal(user.api('importLink', { url: 'a.mp3' }), 'INVALID_REQUEST', /https/);
    expect((await user.api('listTranscriptions', {})).total).toBe(0);
    expect((await user.api('getUsage', {})).count).toBe(0);
  });
});

it('refuses a link to a document at once', async () => {
  using host = await webServer((response) => response.end('%PDF-1.7 and so on'));
  const user = await app.signUp();
  await expectRefusal(
    user.api('importLink', { url: `${host.origin}/talk.mp3` }),
    'BAD_ADDRESS',
    /a PDF/,
  );
});

it("gives a feed's password to its episodes at the same origin, and to no others", async () => {
  const item = (url: string) => `<item><enclosure url="${url}" type="audio/mpeg"/></item>`;
  using host = await webServer((response, { path, headers }) => {
    if (!headers.authorization) return response.writeHead(401).end();
    if (path === '/moved')
      return response.writeHead(302, { location: `${host.origin}/1.mp3` }).end();
    const items = [`${host.origin}/moved`, 'https://elsewhere.example/2.mp3'].map(item);
    return response.end(
      path === '/feed' ? `<rss><channel>${items.join('')}</channel></rss>` : SPEECH,
    );
  });
  const user = await app.signUp();
  const url = `${host.origin.replace('//', '//me:secret@')}/feed`;
  const [own, other] = (await user.api('previewLink', { url })).episodes;
  expect(await user.api('previewLink', { url: own.url })).toMatchObject({ kind: 'file' });
  expect(other.url).toBe('https://elsewhere.example/2.mp3');
});

it('ends the wait in docs/api.md when a call is refused', async () => {
  const blocks = readFileSync('docs/api.md', 'utf8').matchAll(/^```bash\n(.*?)^```/gms);
  const script = Array.from(blocks, ([, commands]) => commands)
    .filter((commands) => /^(api\(\)|while)/.test(commands))
    .join('');
  const env = { PATH: process.env.PATH, SITE: app.origin, KEY: 'cwk_wrong', id: 'none' };
  const { stderr } = await promisify(execFile)('bash', ['-c', script], { env });
  expect(stderr).toContain('401');
});
