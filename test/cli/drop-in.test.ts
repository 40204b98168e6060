import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { fixture } from '#test/support/fixture.ts';
import { scratchPath } from '#test/support/media.ts';
import { TEST_MODEL, testModel } from '#test/support/model.ts';
import { eventually } from '#test/support/user.ts';
import { cuewright } from './support.ts';

const model = await testModel();
const [MP3, MP4] = ['speech.mp3', 'speech.mp4'].map((name) => readFileSync(fixture(name)));

let cwd: string;
beforeEach(() => mkdirSync((cwd = scratchPath('folder'))));

function place(files: Record<string, Uint8Array | string>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
}
const read = (path: string) => readFileSync(join(cwd, path), 'utf8');
const filesEnding = (ending: string) =>
  readdirSync(cwd, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(ending))
    .sort();
const run = (command: string, args: string, input?: Buffer) =>
  cuewright([command, '--model', TEST_MODEL, ...args.split(' ')], { cwd, input });

describe.skipIf(!model)("whisper's flags", () => {
  it('write every one of its formats, with one note for a flag that means nothing', async () => {
    place({ 'talk.mp3': MP3 });
    const { status, stdout, stderr } = await run(
      'transcribe',
      'talk.mp3 --language English --task transcribe --output_dir out --fp16 False --word_timestamps True ' +
        '--highlight_words True --max_line_width 20 --max_line_count 1 --initial_prompt Mourning',
    ).ended;

    expect([status, stdout]).toEqual([0, '']);
    expect(stderr.match(/fp16.*/g)).toEqual(['fp16 means nothing here, and is passed over.']);
    expect(readdirSync(join(cwd, 'out'))).toEqual(
      ['json', 'srt', 'tsv', 'txt', 'vtt'].map((each) => `talk.${each}`),
    );
    expect(JSON.parse(read('out/talk.json')).segments[0].words[1].word).toMatch(/^ Mou?rning$/);
    expect(read('out/talk.srt')).toMatch(/^1\n.*\n<u>The<\/u> Mou?rning( [Tt]rain)?\n\n2\n/);
    expect(read('out/talk.tsv')).toMatch(/^start\tend\ttext\n\d+\t\d+\tThe Morning/);
  });

  it('leave --format json ours, here of standard input', async () => {
    const { stdout } = await run('transcribe', '- --format json', MP4).ended;
    expect(JSON.parse(stdout).words[2].text).toBe('train');
  });

  it.each([
    ['--output_format srt --format vtt', /cannot be used with/],
    ['--clip_timestamps 5,10', /Only whole files/],
    ['--max_line_width wide', /whole number/],
    ['-f docx', /Allowed choices/],
  ])('refuse %s', async (flags, message) => {
    expect(await run('transcribe', `talk.mp3 ${flags}`).ended).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});

it.skipIf(!model)('transcribes a folder, and keeps its shape', async () => {
  place({
    'in/one/talk.mp3': MP3,
    'in/two/talk.MP4': MP4,
    'in/._talk.mp3': 'junk',
    'in/notes.txt': 'text',
  });
  expect((await run('transcribe', 'in -f srt -o out').ended).status).toBe(0);
  expect(filesEnding('.srt')).toEqual(['out/one/talk.srt', 'out/two/talk.srt']);
});

describe.skipIf(!model)('cuewright watch', () => {
  it('waits for a copy, passes over what has subtitles or is bad, and remembers across a restart', async () => {
    place({
      'Bad.mkv': 'Not a video.',
      'Has/Film.mp4': MP4,
      'Has/Film.de.sdh.srt': 'By somebody.',
      'Signs/Film.mp4': MP4,
      'Signs/Film.en.forced.srt': 'Only signs.',
    });
    await cuewright([
      'render',
      fixture('speech.mp4'),
      '--soft',
      '--captions',
      'web/shared/sample/sample.srt',
      '--out',
      join(cwd, 'Embedded.mkv'),
    ]).ended;
    const watcher = run('watch', '. --settle 1');
    await eventually(() => existsSync(join(cwd, 'Signs/Film.en.srt')));

    const pieces = 20;
    for (let piece = 0; piece < pieces; piece++) {
      const [from, to] = [piece, piece + 1].map((each) => Math.floor((MP4.length * each) / pieces));
      appendFileSync(join(cwd, 'New (2026).mp4'), MP4.subarray(from, to));
      await new Promise((resolve) => setTimeout(resolve, 150));
    }
    await eventually(() => watcher.printed.stderr.includes('Wrote New (2026).en.srt'));
    expect(read('New (2026).en.srt')).toMatch(/morning train.*dinner/s);
    expect(watcher.printed.stderr.match(/^(Bad|New|Embedded).*: /gm).sort()).toEqual([
      'Bad.mkv: ',
      'Embedded.mkv: ',
      'New (2026).mp4: ',
    ]);

    await eventually(() => read('.cuewright-watch.json').includes('Wrote New'));
    watcher.child.kill('SIGKILL');
    // A copy that had only stalled is done again, unless its subtitles have been edited.
    place({ 'New (2026).mp4': MP4, 'Signs/Film.mp4': MP4, 'Signs/Film.en.srt': 'Edited.' });
    const { status, stderr } = await run('watch', '. --settle 0.2 --once').ended;
    expect([status, stderr.match(/^.*\.m..: .*/gm)]).toEqual([
      0,
      ['New (2026).mp4: Wrote New (2026).en.srt'],
    ]);
    expect(filesEnding('.srt')).toEqual([
      'Has/Film.de.sdh.srt',
      'New (2026).en.srt',
      'Signs/Film.en.forced.srt',
      'Signs/Film.en.srt',
    ]);
    expect(read('Signs/Film.en.srt')).toBe('Edited.');
  });

  it('refuses a folder that is not there', async () => {
    expect(await run('watch', 'missing').ended).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^missing: .*\n$/),
    });
  });
});

it.skipIf(!model)('lists, fetches and removes models', async () => {
  cpSync(dirname(model.folder), join(cwd, 'openai--whisper-tiny'), { recursive: true });
  place({ 'other/notes.txt': 'Not a model.' });
  // Nothing answers there, so what works here works offline.
  const env = { CUEWRIGHT_MODEL_CACHE: cwd, HF_ENDPOINT: 'http://127.0.0.1:9' };
  const models = (...args: string[]) => cuewright(['models', ...args], { env }).ended;

  expect((await models()).stdout).toMatch(/^parakeet +not fetched .*^tiny +ready, [\d.]+ MB\n$/ms);
  expect(await models('fetch', 'tiny')).toMatchObject({
    status: 0,
    stderr: 'openai/whisper-tiny is ready.\n',
  });
  expect(await models('remove', 'other')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no model "other"'),
  });
  expect((await models('remove', 'tiny')).status).toBe(0);
  expect(readdirSync(cwd)).toEqual(['other']);
});
