import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodePeaks } from '#core/media/peaks.ts';
import { PreparedMedia } from '#engine/media/model.ts';
import { fixture } from '#test/support/fixture.ts';
import {
  expectSpeech,
  make,
  prepare,
  prepareForPlayback,
  save,
  SPEECH_MS,
} from '#test/support/media.ts';
import { audio, FORMATS, video } from '#test/support/media-samples.ts';
import { serveFile } from '#test/support/media-server.ts';
import { excerpt, lengthMs, peakOf } from '#test/support/media-sounds.ts';

/** These containers have no place to record the encoder's delay, so a player plays it too. */
const ENCODER_DELAY_MS = { aac: 22, wma: 47, mpeg: 11, mts: 6, ts: 22, mkv: 22, divx: 24, vob: 6 };

describe.each(Object.entries(FORMATS))('%s', (extension, spec) => {
  test('is recognised under a wrong name, and reads the same from a path and an address', async () => {
    const path = make(spec, extension === 'wav' ? 'wrong.mp3' : 'wrong.wav');
    const fromPath = await prepare(path);

    expectSpeech(fromPath.sound, { withinMs: ENCODER_DELAY_MS[extension] ?? 2 });
    expect(Math.abs(fromPath.durationMs - SPEECH_MS)).toBeLessThan(120);
    expect(fromPath).toMatchObject({ hasVideo: 'picture' in spec, track: 0, notices: [] });

    using server = await serveFile(path);
    const fromAddress = await prepare(server.url);
    expect(PreparedMedia.parse(fromAddress)).toEqual(PreparedMedia.parse(fromPath));
    expect(readFileSync(fromAddress.wavPath).equals(readFileSync(fromPath.wavPath))).toBe(true);
  });
});

test('writes 16 kHz mono 16-bit WAV with a plain header, as long as the duration says', async () => {
  const { wavPath, durationMs, sound } = await prepare(fixture('speech.mp4'));
  const wav = readFileSync(wavPath);

  expect(wav.toString('latin1', 0, 4) + wav.toString('latin1', 8, 16)).toBe('RIFFWAVEfmt ');
  expect(wav.toString('hex', 16, 36)).toBe('1000000001000100803e0000007d000002001000');
  expect(wav.toString('latin1', 36, 40)).toBe('data');
  expect([wav.readUInt32LE(4), wav.readUInt32LE(40)]).toEqual([wav.length - 8, wav.length - 44]);
  expect(Math.round(lengthMs(sound))).toBe(durationMs);
});

test("removes an MP3 encoder's delay, so that sound starts where it was recorded", async () => {
  const { sound } = await prepare(fixture('conversation.mp3'));
  for (const { startMs, endMs } of JSON.parse(readFileSync(fixture('conversation.json'), 'utf8'))) {
    expect(peakOf(excerpt(sound, startMs - 300, startMs - 30))).toBeLessThan(0.002);
    expect(peakOf(excerpt(sound, startMs, startMs + 30))).toBeGreaterThan(0.005);
    expect(peakOf(excerpt(sound, endMs + 30, endMs + 300))).toBeLessThan(0.002);
  }
});

test('draws the waveform of the WAV, a peak every 10 ms', async () => {
  const { peaks, sound, durationMs } = await prepare(fixture('speech.mp3'));
  const { perSecond, heights } = decodePeaks(peaks);

  expect([perSecond, heights.length]).toEqual([100, Math.ceil(durationMs / 10)]);
  heights.forEach((height, index) => {
    expect(height).toBeCloseTo(peakOf(excerpt(sound, index * 10, index * 10 + 10)), 2);
  });
});

test('what the playback pass needs survives JSON', async () => {
  const prepared = PreparedMedia.parse(await prepare(fixture('speech.mp4')));
  expect(JSON.parse(JSON.stringify(prepared))).toStrictEqual(prepared);
});

test('reports rising progress that ends at 1, while the event loop turns', async () => {
  const fractions = [];
  let delivered = 0;
  let deliveredBeforeTheEnd = 0;
  await prepare(fixture('conversation.mp3'), {
    onProgress(fraction) {
      fractions.push(fraction);
      deliveredBeforeTheEnd = delivered;
      setImmediate(() => delivered++);
    },
  });

  expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
  expect(deliveredBeforeTheEnd).toBeGreaterThan(50);
});

test.each([
  ['mp3', 'original'],
  ['m4a', 'original'],
  ['flac', 'audio'],
])('cover art does not make %s a video', async (extension, kind) => {
  const picture = { codec: 'mjpeg', durationMs: 0, isCover: true };
  const prepared = await prepare(make({ ...FORMATS[extension], picture }));

  expect(prepared).toMatchObject({ hasVideo: false, playback: { kind } });
  expectSpeech(prepared.sound);
});

test.each(['mp3', 'aac', 'flac'])('sees %s behind an ID3 tag of 2 MB', async (extension) => {
  const tag = Buffer.concat([Buffer.from('ID3\x03\0\0\x01\0\0\0'), Buffer.alloc(2 ** 21)]);
  const bare = { ...FORMATS[extension], options: { id3v2_version: 0 } };
  const { sound, notices } = await prepare(save(Buffer.concat([tag, readFileSync(make(bare))])));

  expectSpeech(sound, { withinMs: 22 });
  expect(notices).toEqual([]);
});

test.each([
  ['8 kHz µ-law', audio('wav', 'pcm_mulaw', { rate: 8000 })],
  ['8 kHz MP3', audio('mp3', 'libmp3lame', { rate: 8000, bitRate: 24_000 })],
  ['8-bit', audio('wav', 'pcm_u8')],
  ['192 kHz floating-point', audio('wav', 'pcm_f32le', { rate: 192_000 })],
  ['RF64', { ...FORMATS.wav, options: { rf64: 'always' } }],
  ['ALAC in CAF', audio('caf', 'alac')],
])('reads %s', async (_, spec) => {
  const { sound, notices } = await prepare(make(spec));
  expectSpeech(sound);
  expect(notices).toEqual([]);
});

test.each([
  ['MPEG-2 and PCM in MXF', video('mxf', 'mpeg2video', 'pcm_s16le', { rate: 48_000 })],
  ['Sun AU', audio('au', 'pcm_s16be')],
  ['µ-law in Sun AU', audio('au', 'pcm_mulaw', { rate: 8000 })],
  ['Creative VOC', audio('voc', 'pcm_s16le')],
  ['WavPack', audio('wv', 'wavpack')],
  ['True Audio', audio('tta', 'tta')],
  ['RealMedia', audio('rm', 'ac3', { rate: 48_000 })],
  ['NUT', audio('nut', 'pcm_s16le')],
  ['Windows recorded TV', video('wtv', 'mpeg2video', 'mp2', { rate: 48_000 })],
])('reads %s, and makes a copy for browsers', async (_, spec) => {
  const { prepared, copy } = await prepareForPlayback(make(spec));
  expectSpeech(prepared.sound, { withinMs: 12 });
  expect([prepared.notices, copy.kind]).toEqual([[], 'audio']);
});

test('reads NIST SPHERE', async () => {
  const fields = ['channel_count -i 1', 'sample_rate -i 16000', 'sample_n_bytes -i 2'];
  const header = ['NIST_1A', '   1024', ...fields, 'sample_byte_format -s2 01', 'end_head', ''];
  const samples = readFileSync((await prepare(fixture('speech.mp3'))).wavPath).subarray(44);
  const file = save(Buffer.concat([Buffer.from(header.join('\n').padEnd(1024)), samples]));
  const { sound, notices } = await prepare(file);
  expectSpeech(sound);
  expect(notices).toEqual([]);
});

test('a name that looks like an address or a pattern is only a name', async () => {
  const path = save(readFileSync(fixture('speech.mp3')), "concat;é 100%d #1's.m3u8");
  expectSpeech((await prepare(path)).sound);
});
