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

function cuewright(args: string) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...args.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

const convert = (args: string) => cuewright(`convert ${args}`);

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
    'notes.srt: This is not an SRT, WebVTT, ASS, TTML, SBV, STL, SCC or JSON file.',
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

it('shifts times and converts their rate, and says what a format lacks', () => {
  save('sign.srt', '1\n00:01:40,000 --> 00:01:44,000\n<b>Exit</b>\n');
  expect(convert('sign.srt --format sbv --shift -2.5')).toMatchObject({
    stdout: '0:01:37.500,0:01:41.500\nExit\n\n',
    stderr: expect.stringContaining("can't hold bold"),
  });
  expect(convert('sign.srt --format srt --fps 25:24').stdout).toContain('00:01:44,167 -->');
});

it('reads a file in the encoding that is named, and refuses a name that is none', () => {
  writeFileSync(join(folder, 'old.srt'), '1\n00:00:01,000 --> 00:00:02,000\n\xe4\xc1\n', 'latin1');
  expect(convert('old.srt --format txt --encoding koi8-r').stdout).toBe('Да\n');
  expect(convert('old.srt --format txt --encoding runes')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('runes'),
  });
});

it('lays a file out to a preset, after which it passes the check that it failed', () => {
  const failed = cuewright('check talk.en.srt --preset netflix --report report.html');
  expect(failed).toMatchObject({ status: 1, stdout: expect.stringMatching(/cue 2 .*42/) });
  expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain('Nobody spoke');

  expect(convert('talk.en.srt --format stl --preset netflix --out .').status).toBe(0);
  expect(cuewright('check talk.en.stl --preset netflix')).toMatchObject({ status: 0, stdout: '' });
});
