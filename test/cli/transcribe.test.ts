import { execFile, spawnSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { speakerErrors } from '#test/bench/speech/score.ts';
import { fixture } from '#test/support/fixture.ts';
import { excerpt, onlyDuring } from '#test/support/media-sounds.ts';
import { makeWav, scratchPath } from '#test/support/media.ts';
import { ann, bob, withTracks } from '#test/support/microphones.ts';
import { TEST_MODEL, testModel } from '#test/support/model.ts';
import { music, soundOf } from '#test/support/speech-sounds.ts';
import { bare } from '#test/support/speech.ts';

const PROGRAM = resolve('bin/cuewright.js');
const SAID = bare(readFileSync(fixture('speech.txt'), 'utf8'));
const TURNS = JSON.parse(readFileSync(fixture('conversation.json'), 'utf8'));
const model = await testModel();

let folder: string;
beforeEach(() => mkdirSync((folder = scratchPath('folder'))));

const transcribe = (...args: string[]) =>
  spawnSync(process.execPath, [PROGRAM, 'transcribe', '--model', TEST_MODEL, ...args], {
    cwd: folder,
    encoding: 'utf8',
  });

describe.skipIf(!model)('cuewright transcribe', () => {
  it('prints SRT and nothing else, with progress on standard error', () => {
    const { status, stdout, stderr } = transcribe(fixture('speech.mp4'));
    const cue = /^\d+\n\d\d:\d\d:\d\d,\d{3} --> \d\d:\d\d:\d\d,\d{3}\n/gm;

    expect(status).toBe(0);
    expect(stdout).toMatch(/^1\n00:00:00,/);
    expect(bare(stdout.replace(cue, ''))).toEqual(SAID);
    expect(stderr).toContain('Transcribing speech.mp4 100%');
    expect(readdirSync(folder)).toEqual([]);
  });

  it("times a script, in the script's own words", () => {
    const script = readFileSync(fixture('speech.txt'), 'utf8').trim().toUpperCase();
    writeFileSync(
      join(folder, 'script.txt'),
      `Ann: ${script}\nThis line was never read by anybody.`,
    );
    const options = ['--script', 'script.txt', '--format', 'json'];
    const { stdout, stderr } = transcribe(fixture('speech.mp3'), ...options);

    expect(stdout).toContain(script.split(' ')[1]);
    expect(stderr).toMatch(/Not spoken.*never read by anybody/);
  });

  it('gives each bad file a line, and still writes every format for the others', () => {
    writeFileSync(join(folder, 'notes.mp3'), 'Not a recording.');
    writeFileSync(join(folder, 'empty.wav'), '');
    copyFileSync(fixture('no-sound.mp4'), join(folder, 'mute.mp4'));
    copyFileSync(fixture('speech.mp3'), join(folder, 'Übung 1.final.mp3'));
    const bad = ['notes.mp3', 'empty.wav', 'mute.mp4', 'missing.mp3'];
    const options = ['--format', 'vtt,txt', '--out', 'out'];
    const { status, stdout, stderr } = transcribe(...bad, 'Übung 1.final.mp3', ...options);

    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    const problems = stderr
      .trim()
      .split('\n')
      .filter((line) => !/^(Transcribing|Wrote) /.test(line));
    expect(problems.map((line) => line.split(': ')[0])).toEqual(bad);
    expect(readdirSync(join(folder, 'out'))).toEqual(['Übung 1.final.txt', 'Übung 1.final.vtt']);
    expect(bare(readFileSync(join(folder, 'out', 'Übung 1.final.txt'), 'utf8'))).toEqual(SAID);
  });

  it('labels speakers by their voices, or by their channels in a call', async () => {
    const sound = await soundOf(fixture('conversation.mp3'));
    const side = (id: string) =>
      onlyDuring(
        sound,
        TURNS.filter(({ speaker }) => speaker === id),
      );

    for (const file of [fixture('conversation.mp3'), makeWav(side('s1'), side('s2'))]) {
      const result = JSON.parse(transcribe(file, '--speakers', 'auto', '--format', 'json').stdout);
      expect(result).toMatchObject({ language: 'en', speakers: [{ id: 's1' }, { id: 's2' }] });
      expect(speakerErrors(TURNS, result.words).wrong).toBe(0);
    }
  });

  it('tells of a second track with speech, and takes both as speakers when they talk at once', () => {
    const file = withTracks(excerpt(ann, 0, 6000), excerpt(bob, 5000, 11_000));
    expect(transcribe(file).stderr).toContain('Track 2 seems to have speech too');

    const { words } = JSON.parse(transcribe(file, '--track', 'all', '--format', 'json').stdout);
    for (const { speaker, text } of TURNS.slice(0, 2)) {
      const own = words.filter((word) => word.speaker === speaker);
      expect(bare(own.map((word) => word.text).join(' '))).toEqual(bare(text));
    }
  });

  it('has small stand in for the default models when they are refused, and says so', async () => {
    const hub = createServer((_request, response) => response.writeHead(404).end());
    await new Promise<void>((resolve) => hub.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void hub.close());
    // The tests' model plays the part of small.
    symlinkSync(dirname(model.folder), join(folder, 'openai--whisper-small'), 'junction');
    const env = {
      ...process.env,
      HF_ENDPOINT: `http://127.0.0.1:${(hub.address() as AddressInfo).port}`,
      CUEWRIGHT_MODEL_CACHE: folder,
    };

    const args = [PROGRAM, 'transcribe', fixture('speech.mp3'), '--format', 'json'];
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { env });
    expect(bare(JSON.parse(stdout).words)).toEqual(SAID);
    expect(JSON.parse(stdout).models).toEqual(['openai/whisper-small']);
    expect(stderr).toMatch(/could not be downloaded.*Whisper small did its work/);
  });

  it('says so when there is no speech, which is no failure', () => {
    const { status, stdout, stderr } = transcribe(makeWav(music(8000)), '--format', 'json');
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ words: [], cues: [] });
    expect(stderr).toContain('No speech found');
  });

  it.each([
    ['--language', 'klingon', 'Give a code such as en'],
    ['--speakers', '0', 'Give auto, or a number'],
    ['--track', '3', 'track'],
    ['--model', 'enormous', 'There is no speech model "enormous"'],
  ])('refuses %s %s', (option, value, reason) => {
    const { status, stdout, stderr } = transcribe(fixture('speech.mp3'), option, value);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain(reason);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
