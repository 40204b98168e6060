import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { decode, findPixels, isYellow } from '#test/support/decoded.ts';
import { fixture } from '#test/support/fixture.ts';
import { scratchPath, speech } from '#test/support/media.ts';
import { TEST_MODEL, testModel } from '#test/support/model.ts';
import { video } from '../engine/render/support.ts';

const PROGRAM = resolve('bin/cuewright.js');
const FILM = video({ durationMs: 9000, size: [320, 180] }, 'mp4', speech);
const INPUTS = ['talk.mp4', 'talk.srt'];

let folder: string;
beforeEach(() => {
  folder = scratchPath('render');
  mkdirSync(folder);
  copyFileSync(FILM, join(folder, 'talk.mp4'));
  writeFileSync(join(folder, 'talk.srt'), '1\n00:00:02,000 --> 00:00:02,500\nAll aboard\n');
});

function render(args: string, env = {}) {
  const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, ...env } } as const;
  const { status, stderr } = spawnSync(
    process.execPath,
    [PROGRAM, 'render', ...args.split(' ')],
    options,
  );
  return { status, lines: stderr.split('\n').filter((line) => line && !line.endsWith('%')) };
}
const litFrames = (pictures) =>
  pictures.flatMap((picture) =>
    findPixels(picture, isYellow).count > 20 ? Math.round(picture.ms) : [],
  );

it('makes an upright clip with captions on its own clock, on a machine with no fonts', () => {
  const config = scratchPath('fonts.conf');
  writeFileSync(config, '<fontconfig></fontconfig>');
  const args =
    'talk.mp4 --captions talk.srt --out clip.mp4 --look Bold --aspect 9:16 --from 0:01.8 --to 2.8';
  expect(render(args, { FONTCONFIG_FILE: config })).toEqual({ status: 0, lines: [] });

  const { streams, pictures, pictureCount } = decode(
    join(folder, 'clip.mp4'),
    (index) => index % 4 === 0,
  );
  expect(streams.map(({ codec }) => codec)).toEqual(['h264', 'aac']);
  expect([pictures[0].width, pictures[0].height, pictureCount]).toEqual([720, 1280, 25]);
  expect(litFrames(pictures)).toEqual([320, 480, 640]);
  const bytes = readFileSync(join(folder, 'clip.mp4'));
  expect(bytes.indexOf('moov')).toBeLessThan(bytes.indexOf('mdat'));
  expect(readdirSync(folder).sort()).toEqual(['clip.mp4', ...INPUTS]);
});

it('adds a track with --soft', () => {
  expect(render('talk.mp4 --captions talk.srt --out soft.mkv --soft --language en').status).toBe(0);
  expect(decode(join(folder, 'soft.mkv'), () => false).streams[2]).toMatchObject({
    codec: 'subrip',
    language: 'eng',
  });
});

it.runIf(await testModel())('transcribes first when it has no captions', () => {
  expect(
    render(`talk.mp4 --out out.mp4 --look bold --language en --model ${TEST_MODEL}`).status,
  ).toBe(0);
  const { pictures } = decode(join(folder, 'out.mp4'), (index) => index % 25 === 0);
  expect(litFrames(pictures)).toEqual(expect.arrayContaining([1000, 4000, 7000]));
});

it.each([
  ['missing.mp4 --out out.mp4', 'missing.mp4: There is no such file.'],
  ['talk.srt --out out.mp4', /^talk.srt: This file is .*not audio or video\.$/],
  ['talk.mp4 --captions talk.mp4 --out out.mp4', /^talk.mp4: talk.mp4: /],
  ['talk.mp4 --captions talk.srt --out talk.mp4', /would replace the recording/],
  ['talk.mp4 --captions talk.srt --out out.avi', /has to end in .mp4 or .mp3/],
  ['talk.mp4 --captions talk.srt --out nowhere/out.mp4', /no folder nowhere/],
  ['talk.mp4 --captions talk.srt --out out.mp4 --from 1:05', /ends at 00:00:09/],
  ['talk.mp4 --captions talk.srt --out out.mp4 --from 5 --to 4', /later than --from/],
  [`${fixture('speech.mp3')} --captions talk.srt --out out.mp4 --soft`, /no picture/],
])('%s gets one plain line, and writes nothing', (args, line) => {
  expect(render(args)).toEqual({ status: 1, lines: [expect.stringMatching(line)] });
  expect(readdirSync(folder).sort()).toEqual(INPUTS);
});

it('leaves an earlier result as it was when it is interrupted', async () => {
  writeFileSync(join(folder, 'out.mp4'), 'earlier');
  const args = 'render talk.mp4 --captions talk.srt --out out.mp4 --aspect 9:16'.split(' ');
  const child = spawn(process.execPath, [PROGRAM, ...args], { cwd: folder });
  child.stderr.on('data', (text) => `${text}`.includes('10%') && child.kill('SIGINT'));
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(readdirSync(folder).sort()).toEqual(['out.mp4', ...INPUTS]);
  expect(readFileSync(join(folder, 'out.mp4'), 'utf8')).toBe('earlier');
});
