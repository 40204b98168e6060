import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fixture } from '#test/support/fixture.ts';
import {
  concatenate,
  expectSpeech,
  make,
  makeWav,
  prepare,
  prepareForPlayback,
  save,
  SENTENCES_MS,
  speech,
  SPEECH_MS,
  truncate,
} from '#test/support/media.ts';
import { audio, FAULTS, FORMATS, video } from '#test/support/media-samples.ts';
import { excerpt, joined, peakOf, silence } from '#test/support/media-sounds.ts';

const [FIRST, SECOND, THIRD] = SENTENCES_MS;
const CONTAINERS = [
  ['mp4', 'aac', 'libx264'],
  ['matroska', 'aac', 'libx264'],
  ['webm', 'libopus', 'libvpx'],
  ['mpegts', 'aac', 'libx264'],
  ['vob', 'ac3', 'mpeg2video'],
];
/** Half a frame of AAC either way, or the encoder's delay where the container can't record it. */
const withinMs = 25;

function withZeros(extension) {
  const bytes = readFileSync(make(FORMATS[extension]));
  return save(bytes.fill(0, Math.floor(bytes.length * 0.4), Math.floor(bytes.length * 0.5)));
}

describe("times follow the player's clock", () => {
  test.each(CONTAINERS)('when sound starts 4 s after the picture in %s', async (...container) => {
    const { sound, notices } = await prepare(FAULTS.lateSound(...container));

    expectSpeech(sound, { atMs: 4000 });
    expect(peakOf(excerpt(sound, 0, 3900))).toBe(0);
    expect(notices).toEqual([
      {
        code: 'late-start',
        message: 'The sound starts 4 seconds into the file. Times follow the player.',
      },
    ]);
  });

  test('when sound starts long after the picture in a stream with no header', async () => {
    const late = video('vob', 'mpeg2video', 'ac3', { rate: 48_000, startMs: 30_000 });
    expectSpeech((await prepare(make(late))).sound, { atMs: 30_000 });
  });

  test.each([
    ['starts at 5,000 s', 5000],
    ['overflows its 33 bits partway', 2 ** 33 / 90_000 - 6],
  ])('when a transport stream %s', async (_, seconds) => {
    const { sound, notices, durationMs } = await prepare(FAULTS.lateClock(seconds));

    expectSpeech(sound, { withinMs });
    expect(durationMs).toBeLessThan(SPEECH_MS + 100);
    expect(notices).toEqual([]);
  });

  test.each([
    ['forward', 5000],
    ['back', 50],
  ])("when a transport stream's clock jumps %s", async (_, seconds) => {
    const { sound, notices, durationMs } = await prepare(FAULTS.clockJump(seconds));

    expectSpeech(sound, { withinMs });
    expectSpeech(sound, { atMs: durationMs / 2, withinMs: 50 });
    expect(Math.abs(durationMs - 2 * SPEECH_MS)).toBeLessThan(200);
    expect(notices).toEqual([
      {
        code: 'clock-jumps',
        message: "The file's clock jumps at 0:09. The parts were joined end to end.",
      },
    ]);
  });

  test.each([
    ['mp4', 1000],
    ['mp4', 5000],
    ['matroska', 1000],
    ['matroska', 15_000],
    ['mpegts', 5000],
    ['flv', 2000],
  ])('when %s has a picture every %i ms, stored out of order', async (format, frameMs) => {
    const picture = { codec: 'libx264', durationMs: 45_000, frameMs };
    const channels = [joined(silence(45_000 - SPEECH_MS), speech)];
    const spec = { ...audio(format, 'aac', { channels }), picture };
    const { sound, notices, durationMs } = await prepare(make(spec));

    expectSpeech(sound, { atMs: 45_000 - SPEECH_MS, withinMs: 70 });
    expect(Math.abs(durationMs - 45_000)).toBeLessThan(150);
    expect(notices).toEqual([]);
  });

  test.each(['mp4', 'matroska'])('when the picture of %s stands still', async (format) => {
    const picture = { codec: 'libx264', durationMs: 9000, stillMs: [400, 8600] };
    const { prepared, copy } = await prepareForPlayback(make({ ...audio(format, 'aac'), picture }));

    expect(Math.abs(prepared.durationMs - SPEECH_MS)).toBeLessThan(150);
    expect([prepared.notices, copy.hasVideo]).toEqual([[], true]);
  });

  test('when an edit list hides the start', async () => {
    const { sound, notices, durationMs } = await prepare(FAULTS.trimmed());

    expectSpeech(sound, { atMs: -3300, moments: [SECOND, THIRD] });
    expect(Math.abs(durationMs - (SPEECH_MS - 3300))).toBeLessThan(50);
    expect(notices).toEqual([]);
  });

  test.each([
    [1.03, 'gaps-filled'],
    [0.93, 'overlap-dropped'],
  ])('when timestamps run at %f of the speed of the sound', async (clockSpeed, code) => {
    const drifting = video('matroska', 'libx264', 'pcm_s16le', { clockSpeed });
    const { sound, codes } = await prepare(make(drifting));

    const atMs = THIRD * (clockSpeed - 1);
    expectSpeech(sound, { atMs, moments: [THIRD], withinMs: 100, likeness: 0.6 });
    expect(codes).toEqual([code]);
  });

  test('but with no picture to keep up with, no sound is dropped', async () => {
    const { sound } = await prepare(make(audio('matroska', 'pcm_s16le', { clockSpeed: 0.93 })));
    expectSpeech(sound);
  });

  test('when the picture outlasts the sound', async () => {
    const picture = { codec: 'libx264', durationMs: 20_000 };
    const prepared = await prepare(make({ ...FORMATS.mp4, picture }));
    expect(prepared).toMatchObject({ durationMs: 20_000, codes: ['early-end'] });
  });
});

describe('later words stay on time', () => {
  test.each(CONTAINERS)('when 3 s of packets are missing from %s', async (...container) => {
    const { sound, notices } = await prepare(FAULTS.lostPackets(...container));

    expectSpeech(sound, { moments: [FIRST, THIRD], withinMs });
    expect(peakOf(excerpt(sound, 2700, 5300))).toBe(0);
    expect(notices).toContainEqual({
      code: 'gaps-filled',
      message: expect.stringMatching(/^Sound is missing at 0:02 \(3(\.\d)? seconds\)\. Silence/),
    });
  });

  test('when sound is missing for longer than a clock jump, while the picture goes on', async () => {
    const channels = [joined(speech, speech, speech)];
    const spec = video('mpegts', 'libx264', 'aac', {
      rate: 48_000,
      channels,
      lostMs: [3000, 18_000],
    });
    spec.picture.durationMs = 3 * SPEECH_MS;
    const { sound, codes } = await prepare(make(spec));

    expectSpeech(sound, { atMs: 2 * SPEECH_MS, withinMs });
    expect(codes).toEqual(['gaps-filled']);
  });

  test.each(['mp4', 'matroska'])('when packets of %s are rubbish', async (format) => {
    const { sound, codes } = await prepare(FAULTS.damagedPackets(format));

    expectSpeech(sound, { moments: [FIRST, THIRD], withinMs });
    expect(codes).toContain('damage-skipped');
  });

  test.each(['ts', 'mkv', 'ogg', 'flac'])(
    'when a stretch of a %s file is overwritten with zeros',
    async (extension) => {
      const { sound, codes } = await prepare(withZeros(extension));

      expectSpeech(sound, { moments: [FIRST, THIRD], withinMs: 50 });
      expect(codes).toContain('gaps-filled');
    },
  );

  test.each(['mp3', 'aac'])(
    'when that happens to %s, which has no timestamps: the player gets the shortened sound too',
    async (extension) => {
      const { sound, codes, playback, durationMs } = await prepare(withZeros(extension));
      const whole = await prepare(make(FORMATS[extension]));

      expectSpeech(sound, { atMs: durationMs - whole.durationMs, moments: [THIRD], withinMs: 50 });
      expect({ codes, playback }).toEqual({
        codes: ['damage-skipped'],
        playback: { kind: 'audio' },
      });
    },
  );

  test.each([
    ['adts', 'aac'],
    ['mp3', 'libmp3lame'],
  ])('when %s changes its sample rate and channels partway', async (format, codec) => {
    const options = { id3v2_version: 0, write_xing: 0 };
    const first = make({ ...audio(format, codec, { rate: 48_000 }), options });
    const second = make({
      ...audio(format, codec, { rate: 32_000, channels: [speech, speech] }),
      options,
    });
    const { sound, codes } = await prepare(concatenate(first, second));

    expectSpeech(sound, { atMs: (await prepare(first)).durationMs, withinMs: 40 });
    expect(codes).toEqual(['format-change']);
  });
});

describe('the length is measured', () => {
  test("for Chromium's own recording, which gives none", async () => {
    const { durationMs, codes, hasVideo } = await prepare(fixture('browser-recording.webm'));

    expect(Math.abs(durationMs - SPEECH_MS)).toBeLessThan(300);
    expect({ codes, hasVideo }).toEqual({ codes: ['length-measured'], hasVideo: false });
  });

  test('for joined MP3 files, whose header tells of the first only', async () => {
    const { durationMs, codes } = await prepare(
      concatenate(fixture('speech.mp3'), make(FORMATS.mp3)),
    );

    expect(Math.abs(durationMs - 2 * SPEECH_MS)).toBeLessThan(200);
    expect(codes).not.toContain('cut-off');
  });

  test.each([
    ['was last updated after a second', 32_000, ['length-measured']],
    ['was never filled in', 0, ['length-measured']],
    ['was written to a pipe', 0xffffffff - 70, []],
  ])('for a WAV whose header %s', async (_, dataBytes, expected) => {
    const bytes = readFileSync(makeWav(speech));
    const dataAt = bytes.indexOf('data');
    bytes.writeUInt32LE(dataBytes, dataAt + 4);
    bytes.writeUInt32LE(dataBytes + dataAt, 4);
    const { sound, codes } = await prepare(save(bytes));

    expectSpeech(sound);
    expect(codes).toEqual(expected);
  });
});

describe('a recording that breaks off keeps what is there', () => {
  const MP4_FAMILY = ['mp4', 'm4a', '3gp', 'mov', 'alac'];
  const streamable = Object.entries(FORMATS)
    .filter(([extension]) => !MP4_FAMILY.includes(extension))
    .map(([extension, spec]) => [extension, () => make(spec)]);

  test.each([...streamable, ['fragmented mp4', FAULTS.fragmentedMp4]])(
    'in %s',
    async (_, whole) => {
      const { sound, notices } = await prepare(truncate(whole(), 0.71));

      expectSpeech(sound, { moments: [FIRST, SECOND], withinMs: 50 });
      expect(notices[0]).toEqual({
        code: 'cut-off',
        message: expect.stringMatching(/^The file breaks off at 0:0[4-7]\. Everything before/),
      });
    },
  );

  test("in a fragment's header, wherever in it", async () => {
    const whole = readFileSync(FAULTS.fragmentedMp4());
    const start = whole.lastIndexOf('moof') - 4;
    for (let kept = 2; kept < whole.readUInt32BE(start); kept += 23) {
      const { sound } = await prepare(save(whole.subarray(0, start + kept)));
      expectSpeech(sound, { moments: [FIRST, SECOND], withinMs: 50 });
    }
  });

  test("in Chromium's own recording", async () => {
    const { durationMs } = await prepare(truncate(fixture('browser-recording.webm'), 0.5));
    expect(Math.abs(durationMs - SPEECH_MS / 2)).toBeLessThan(1000);
  });
});
