import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PART_BYTES } from '#core/files/parts.ts';
import { blockLane, useApp } from '#test/integration/support/harness.ts';
import { withPadding } from '#test/integration/support/web-server.ts';
import { fixture } from '#test/support/fixture.ts';
import { scratchPath } from '#test/support/media.ts';
import { testModel } from '#test/support/model.ts';
import { sweepAfter } from '#test/support/storage.ts';
import { eventually } from '#test/support/user.ts';
import { cuewright } from './support.ts';

const model = await testModel();
const app = await useApp();
const user = await app.signUp({ plan: 'pro' });
const { secret } = await user.api('createApiKey', { name: 'Command line' });
const cwd = scratchPath('folder');
mkdirSync(cwd);

const transcribe = (args: string[], key = secret) =>
  cuewright(['transcribe', '--server', `${app.origin}/v1`, ...args], {
    cwd,
    env: { CUEWRIGHT_API_KEY: key, XDG_CACHE_HOME: cwd },
  });
const files = async () => (await user.api('listTranscriptions', {})).transcriptions;

describe('transcribe --server', () => {
  it.runIf(model)("goes on after its own death and the server's, with one charge", async () => {
    writeFileSync(
      join(cwd, 'talk.mp3'),
      withPadding(readFileSync(fixture('speech.mp3')), 12 * PART_BYTES),
    );
    const args = ['talk.mp3', '--vocabulary', 'Mourning', '--format', 'txt'];
    const first = transcribe(args);
    first.child.stderr.on(
      'data',
      () => /Uploading talk.mp3 [1-9]/.test(first.printed.stderr) && first.child.kill('SIGKILL'),
    );
    await first.ended;
    expect(await files()).toMatchObject([{ status: 'uploading' }]);

    await blockLane(app, 'speech');
    const second = transcribe(args);
    await eventually(() => second.printed.stderr.includes('Waiting in line'));
    await app.restart('SIGKILL');
    await sweepAfter(app, 1);

    const { status, stdout, stderr } = await second.ended;
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^The Mou?rning.*dinner/s)]);
    expect(stderr).toMatch(/^Uploading talk.mp3 [1-9]/);
    expect(await files()).toMatchObject([{ status: 'completed', input_method: 'command-line' }]);
    expect((await user.api('getUsage', {})).count).toBe(1);
    expect(readdirSync(join(cwd, 'cuewright/uploads'))).toEqual([]);
  });

  it('gives one line for a bad file, a wrong key or none', async () => {
    writeFileSync(join(cwd, 'notes.mp3'), 'Not a recording.');
    const lastLines = [];
    for (const key of [secret, `${secret}0`, '']) {
      const { status, stderr } = await transcribe(['notes.mp3'], key).ended;
      lastLines.push([status, stderr.trim().split('\n').at(-1)]);
    }
    expect(lastLines).toEqual([
      [1, expect.stringMatching(/^notes.mp3: /)],
      [1, `${app.origin}: This API key is wrong, or has been revoked.`],
      [1, expect.stringContaining('set CUEWRIGHT_API_KEY')],
    ]);
  });
});

describe('cuewright backup', () => {
  const backUp = (to: string, from = app.dataDir) =>
    cuewright(['backup', to, '--data-dir', from], { cwd }).ended;

  it.each([
    ['a folder that has something in it', () => backUp(join(app.dataDir, '..')), /is not empty/],
    [
      'a place inside the data folder',
      () => backUp(join(app.dataDir, 'copy')),
      /outside the data folder/,
    ],
    ['what is no data folder', () => backUp('copy', cwd), /is no data folder/],
  ])('refuses %s', async (_what, run, message) => {
    expect(await run()).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
    expect(existsSync(join(cwd, 'copy'))).toBe(false);
  });

  it('copies the same with the server running or stopped, and leaves no snapshot', async () => {
    const blobs = (folder: string) => readdirSync(join(cwd, folder, 's3/blobs')).sort();
    await user.sendParts((await user.start()).id, Buffer.alloc(PART_BYTES + 1), [2]);
    expect((await backUp('running')).status).toBe(0);
    await expect
      .poll(() => readdirSync(join(app.dataDir, 'scratch')).join())
      .not.toContain('snapshot');

    await app.server.stop();
    expect((await backUp('stopped')).status).toBe(0);
    expect(readdirSync(join(cwd, 'running'))).toEqual(readdirSync(join(cwd, 'stopped')));
    expect(blobs('running')).toEqual(blobs('stopped'));
  });
});
