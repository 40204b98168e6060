import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  concatenate,
  expectSpeech,
  make,
  prepare,
  prepareForPlayback,
  save,
  SENTENCES_MS,
  speech,
  SPEECH_MS,
  truncate,
} from '#test/support/media.ts';
import { audio, FORMATS, video } from '#test/support/media-samples.ts';

const STEREO = { channels: [speech, speech] };
const opus = (more = {}) => audio('opus', 'libopus', { rate: 48_000, ...more });
const live = (spec) => ({ ...spec, options: { live: 1 } });
const monoThenStereo = (format, codec) => [
  audio(format, codec, { rate: 44_100 }),
  audio(format, codec, { rate: 22_050, ...STEREO }),
];

function expectBothParts(sound: Float32Array) {
  const moments = SENTENCES_MS.slice(-1);
  expectSpeech(sound, { withinMs: 60, moments });
  expectSpeech(sound, { atMs: SPEECH_MS, withinMs: 120, moments });
}

describe('recordings that are joined end to end', () => {
  test.each([
    ['Opus', [opus(), opus(STEREO)]],
    ['Vorbis', monoThenStereo('ogg', 'libvorbis')],
    ['Ogg with two codecs', [audio('ogg', 'libvorbis', STEREO), opus()]],
    ['WAV', monoThenStereo('wav', 'pcm_s16le')],
    ['FLAC', monoThenStereo('flac', 'flac')],
    ['FLV', monoThenStereo('flv', 'libmp3lame')],
    ['Matroska', monoThenStereo('matroska', 'libvorbis')],
    ['live WebM', monoThenStereo('webm', 'libvorbis').map(live)],
  ])('may change their rate and channels in %s', async (_, specs) => {
    const { sound, codes } = await prepare(concatenate(...specs.map((spec) => make(spec))));
    expectBothParts(sound);
    expect(codes.filter((code) => code !== 'length-measured')).toEqual(['format-change']);
  });

  test('play whole', async () => {
    const { path } = await prepareForPlayback(concatenate(make(opus()), make(opus(STEREO))));
    expectBothParts((await prepare(path)).sound);
  });

  test('need no notice when they are alike, and gather no drift', async () => {
    const { sound, notices } = await prepare(concatenate(...Array(5).fill(make(opus()))));
    expectSpeech(sound, { atMs: 4 * SPEECH_MS, withinMs: 25 });
    expect(notices).toEqual([]);
  });

  test('are kept up to a break in the last', async () => {
    const file = concatenate(make(opus()), truncate(make(opus(STEREO)), 0.7));
    const { sound, codes } = await prepare(file);
    expectSpeech(sound, { atMs: SPEECH_MS, withinMs: 25, moments: SENTENCES_MS.slice(0, 2) });
    expect(codes).toContain('cut-off');
  });

  test('keep their picture in the player only if it stays in one coding', async () => {
    const first = make(FORMATS.mkv);
    const kindWith = async (second) =>
      (await prepareForPlayback(concatenate(first, second))).copy.kind;

    expect(await kindWith(first)).toBe('remux');
    expect(await kindWith(make(video('matroska', 'libvpx', 'aac')))).toBe('audio');
  });

  test('are refused when there are thousands', async () => {
    const start = readFileSync(make(FORMATS.flac)).subarray(0, 50);
    await expect(prepare(save(Buffer.concat(Array(5001).fill(start))))).rejects.toThrow(
      'This file joins more than 5000 recordings. Export it as one.',
    );
  });
});
