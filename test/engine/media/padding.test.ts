import { readFileSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectSpeech, make, makeWav, prepare, save, speech } from '#test/support/media.ts';
import { audio, FORMATS } from '#test/support/media-samples.ts';
import { joined, silence } from '#test/support/media-sounds.ts';

function padded(path: string) {
  truncateSync(path, 20 * 2 ** 20);
  return path;
}

/** A WAV whose header stopped being updated at `soundBytes`. */
function withStaleHeader(sound: Float32Array, soundBytes: number) {
  const bytes = readFileSync(makeWav(sound));
  const dataAt = bytes.indexOf('data');
  bytes.writeUInt32LE(soundBytes, dataAt + 4);
  bytes.writeUInt32LE(soundBytes + dataAt, 4);
  return save(bytes);
}

test.each([
  ['WAV', FORMATS.wav],
  ['8-bit WAV', audio('wav', 'pcm_u8')],
  ['RF64', { ...FORMATS.wav, options: { rf64: 'always' } }],
  ['AIFF', FORMATS.aiff],
  ['AU', audio('au', 'pcm_s16be')],
  ['CAF', audio('caf', 'pcm_s16be')],
  ['AC-3', audio('ac3', 'ac3', { rate: 48_000 })],
  ['Ogg', FORMATS.ogg],
  ['a transport stream', FORMATS.ts],
  ['MTS', FORMATS.mts],
])('zeros after the end of %s change nothing', async (_, spec) => {
  const path = make(spec);
  const clean = await prepare(path);
  const { sound, durationMs, notices, playback } = await prepare(padded(path));

  expectSpeech(sound, { withinMs: 25 });
  expect({ durationMs, notices }).toEqual({ durationMs: clean.durationMs, notices: [] });
  // A browser would be as slow over the zeros as FFmpeg is.
  expect(playback.kind).not.toBe('original');
});

test.each([0, 32_000])('nor after a WAV whose header stopped at %i bytes', async (soundBytes) => {
  const { sound, codes } = await prepare(padded(withStaleHeader(speech, soundBytes)));
  expectSpeech(sound);
  expect(sound.length).toBeLessThanOrEqual(speech.length);
  expect(codes).toEqual(['length-measured']);
});

test('zeros that sound follows are silence, though the header ends before them', async () => {
  const { sound } = await prepare(withStaleHeader(joined(silence(300_000), speech), 32_000));
  expectSpeech(sound, { atMs: 300_000 });
});

test('silence that the header counts is kept', async () => {
  const { durationMs, playback } = await prepare(makeWav(joined(speech, silence(60_000))));
  expect({ durationMs, kind: playback.kind }).toEqual({ durationMs: 69_104, kind: 'original' });
});

test('a WAV with nothing but zeros after its name is refused', async () => {
  await expect(prepare(padded(save('RIFF$\0\0\0WAVE')))).rejects.toThrow('This file is damaged');
});
