import { existsSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture } from '#test/support/fixture.ts';
import {
  expectSpeech,
  make,
  prepare,
  prepareForPlayback,
  SENTENCES_MS,
} from '#test/support/media.ts';
import { FAULTS, FORMATS, video } from '#test/support/media-samples.ts';
import { excerpt, locate, peakOf } from '#test/support/media-sounds.ts';

const original = (contentType) => ({ kind: 'original', contentType });
const remux = (contentType) => ({ kind: 'remux', contentType });
const AUDIO = { kind: 'audio', contentType: 'audio/mp4' };

const FORMAT_COPIES = {
  mp4: original('video/mp4'),
  webm: original('video/webm'),
  m4a: original('audio/mp4'),
  mp3: original('audio/mpeg'),
  wav: original('audio/wav'),
  aac: remux('audio/mp4'),
  mts: remux('video/mp4'),
  ts: remux('video/mp4'),
  mov: remux('video/mp4'),
  mkv: remux('video/mp4'),
};

test.each([
  ...Object.entries(FORMATS).map(([name, spec]) => [
    name,
    FORMAT_COPIES[name] ?? AUDIO,
    () => make(spec),
  ]),
  ['late sound', remux('video/mp4'), FAULTS.lateSound],
  ['late sound in WebM', remux('video/webm'), () => FAULTS.lateSound('webm', 'libopus', 'libvpx')],
  ['lost packets', remux('video/mp4'), FAULTS.lostPackets],
  ['damaged packets', remux('video/mp4'), FAULTS.damagedPackets],
  ['a late clock', remux('video/mp4'), FAULTS.lateClock],
  ['a clock that jumps', remux('video/mp4'), FAULTS.clockJump],
  ['a trimmed MP4', original('video/mp4'), FAULTS.trimmed],
  ['WebM with no index', remux('video/webm'), FAULTS.liveWebm],
  ['fragmented MP4', remux('video/mp4'), FAULTS.fragmentedMp4],
  ['a cut-off MKV', remux('video/mp4'), FAULTS.cutOffMkv],
  ['VP9 in MKV', remux('video/webm'), () => make(video('matroska', 'libvpx-vp9', 'flac'))],
  [
    'H.264 in AVI, which has no display times',
    AUDIO,
    () => make(video('avi', 'libx264', 'pcm_s16le')),
  ],
  ['a silent first track', remux('video/mp4'), FAULTS.silentFirstTrack],
  ['opposite phase', AUDIO, FAULTS.oppositePhase],
  ['variable-rate MP3', AUDIO, FAULTS.variableRateMp3],
  ['a browser recording', AUDIO, () => fixture('browser-recording.webm')],
])('%s plays as %o, on the same clock and with nothing left to mend', async (_, expected, file) => {
  const { prepared, copy, path, outPath } = await prepareForPlayback(file());
  const hasVideo = expected.contentType.startsWith('video/');
  expect(copy).toEqual({ ...expected, hasVideo });
  expect(existsSync(outPath)).toBe(copy.kind !== 'original');

  const played = await prepare(path);
  expect(played).toMatchObject({ hasVideo, notices: [], playback: original(copy.contentType) });
  expect(Math.abs(played.durationMs - prepared.durationMs)).toBeLessThan(100);

  const lateMs = prepared.durationMs - 2500;
  const found = locate(played.sound, excerpt(prepared.sound, lateMs, lateMs + 800), lateMs, 15);
  expect(found.likeness).toBeGreaterThan(0.9);
  expect(Math.abs(found.lateMs)).toBeLessThanOrEqual(8);
});

test('audioOnly writes a small copy with its index first, even of a file that plays', async () => {
  const { copy, path } = await prepareForPlayback(make(FORMATS.mp4), { audioOnly: true });
  const bytes = readFileSync(path);

  expect(copy).toEqual({ ...AUDIO, hasVideo: false });
  expect(bytes.indexOf('moov')).toBeLessThan(bytes.indexOf('mdat'));
  expect(statSync(path).size).toBeLessThan(65_000);
  expectSpeech((await prepare(path)).sound, { moments: SENTENCES_MS });
});

test('the copy has only the track that the user chose', async () => {
  const { path } = await prepareForPlayback(FAULTS.silentFirstTrack(), { track: 0 });
  const { tracks, sound } = await prepare(path);
  expect([tracks.length, peakOf(sound)]).toEqual([1, 0]);
});
