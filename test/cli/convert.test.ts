import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';

const PROGRAM = resolve('bin/cuewright.js');

const SRT = `1
00:00:01,000 --> 00:00:03,000
We packed the car before the

2
00:00:03,000 --> 00:00:07,000
sun came up. Nobody spoke until we reached the coast.

`;

let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'cuewright-convert-'));
  save('talk.en.srt', SRT);
});
afterEach(() => rmSync(folder, { recursive: true }));

const save = (name: string, text: string) => writeFileSync(join(folder, name), text);

function convert(args: string) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [PROGRAM, 'convert', ...args.split(' ')],
    {
      cwd: folder,
      encoding: 'utf8',
    },
  );
  return { status, stdout, stderr };
}

it('prints one file in one format, with its cues as they were', () => {
  expect(convert('talk.en.srt --format srt')).toEqual({ status: 0, stdout: SRT, stderr: '' });
});

it('keeps a differing old result as a backup, and an older backup too', () => {
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  for (const edit of ['first', 'second']) {
    save('talk.en.vtt', edit);
    expect(convert('talk.en.srt --format vtt --out .').stderr).toContain('as talk.en.vtt.bak');
  }
  expect(convert('talk.en.srt --format vtt --out .').stderr).not.toContain('.bak');
  expect(['talk.en.vtt.bak', 'talk.en.vtt.bak.1'].map(read)).toEqual(['second', 'first']);
  expect(read('talk.en.vtt')).toMatch(/^WEBVTT/);
});

it('replaces nothing with an empty result, or with --skip-existing', () => {
  save('talk.en.vtt', 'edited');
  save('talk.en.json', '{"results": {"items": []}}');
  expect(convert('talk.en.json --format vtt --out .').stderr).toContain(
    'Left talk.en.vtt as it is',
  );
  expect(convert('talk.en.srt --format vtt,txt --skip-existing').status).toBe(0);
  expect(readFileSync(join(folder, 'talk.en.vtt'), 'utf8')).toBe('edited');
  expect(readdirSync(folder)).toContain('talk.en.txt');
});

it('lays the cues out again with --reflow', () => {
  expect(convert('talk.en.srt --format vtt --reflow').stdout).toContain(
    '\nWe packed the car before the sun came up.\n',
  );
});

it('gives each bad file one line, and still does the others', () => {
  save('notes.srt', 'Buy milk');
  save('huge.srt', '');
  truncateSync(join(folder, 'huge.srt'), 21 * 2 ** 20);

  const { status, stdout, stderr } = convert(
    'notes.srt gone.srt huge.srt talk.en.srt --format vtt,docx --out a/b',
  );
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.split('\n').slice(0, 3)).toEqual([
    'notes.srt: This is not an SRT, WebVTT or JSON file.',
    'gone.srt: no such file or directory',
    'huge.srt: The file is over 20 MB, which is too large to import.',
  ]);
  expect(readdirSync(join(folder, 'a/b')).sort()).toEqual(['talk.en.docx', 'talk.en.vtt']);
});

it('names an unreadable cue and keeps the rest', () => {
  save('talk.en.srt', SRT.replace('01,000', 'oops'));
  expect(convert('talk.en.srt --format txt --times')).toEqual({
    status: 0,
    stdout: '[00:00:03] sun came up. Nobody spoke until we reached the coast.\n',
    stderr: "talk.en.srt: Left out what couldn't be read as a cue, at line 2.\n",
  });
});

it('replaces neither an input nor a result that it has just written', () => {
  expect(convert('talk.en.srt --format srt --reflow --out .')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('would replace an input'),
  });
  expect(readFileSync(join(folder, 'talk.en.srt'), 'utf8')).toBe(SRT);

  mkdirSync(join(folder, 'old'));
  save('old/talk.en.srt', SRT.replace('car', 'van'));
  expect(convert('talk.en.srt old/talk.en.srt --format txt').status).toBe(1);
  expect(readFileSync(join(folder, 'talk.en.txt'), 'utf8')).toContain('car');
});

it('lists the formats when given an unknown one', () => {
  expect(convert('talk.en.srt --format pdf')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Choose from srt, vtt, txt'),
  });
});
