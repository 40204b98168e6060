import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { TooLong } from '#engine/media/refusals.ts';
import { Refusal } from '#engine/refusal.ts';
import { fixture } from '#test/support/fixture.ts';
import {
  make,
  makeWav,
  prepare,
  save,
  scratchPath,
  speech,
  SPEECH_MS,
  truncate,
} from '#test/support/media.ts';
import { audio, FAULTS, FORMATS } from '#test/support/media-samples.ts';
import { serveFile } from '#test/support/media-server.ts';
import { excerpt, hiss } from '#test/support/media-sounds.ts';

const mp3 = readFileSync(fixture('speech.mp3'));
const randomBytes = new Uint8Array(hiss(10_000, 0).map((sample) => 128 + 128 * sample));
const startingWith = (start: string, rest: Uint8Array = randomBytes) =>
  save(Buffer.concat([Buffer.from(start, 'latin1'), rest]), 'file.mp3');

async function refusalOf(location, options = {}) {
  const wavPath = scratchPath();
  const error = await prepare(location, { ...options, wavPath }).then(
    () => 'no error',
    (error) => error,
  );
  expect(error).toBeInstanceOf(Refusal);
  expect(existsSync(wavPath)).toBe(false);
  return error;
}

const TEXT = 'This file is text, not audio or video.';
const IMAGE = 'This file is an image, not audio or video.';
const UNREADABLE = 'This file is damaged, or is not in a supported audio or video format.';

test.each([
  ['an empty file', () => save('', 'a.mp3'), 'This file is empty.'],
  ['text named .mp3', () => save('Dear all,\nthe minutes are attached.\n', 'a.mp3'), TEXT],
  ['UTF-16 text', () => save(Buffer.from('\ufeffDear all. '.repeat(500), 'utf16le')), TEXT],
  ['subtitles', () => save('1\n00:00:01,000 --> 00:00:02,000\nHello\n', 'a.mp4'), TEXT],
  ['a web page', () => save('<!doctype html><title>Sign in to download</title>', 'a.mp4'), TEXT],
  ['a PDF', () => startingWith('%PDF-1.7\n'), 'This file is a PDF document, not audio or video.'],
  ['a PNG', () => startingWith('\x89PNG\r\n\x1a\n'), IMAGE],
  ['a JPEG', () => startingWith('\xff\xd8\xff\xe0'), IMAGE],
  ['a HEIC photo', () => startingWith('\0\0\0\x18ftypheic'), IMAGE],
  [
    'a ZIP that holds an MP3',
    () => startingWith('PK\x03\x04', mp3),
    'This file is a ZIP archive or an office document, not audio or video.',
  ],
  ['a gzipped MP3', () => save(gzipSync(mp3)), 'This file is an archive, not audio or video.'],
  ['random bytes', () => save(randomBytes, 'a.mp3'), UNREADABLE],
  ['zeros', () => save(Buffer.alloc(100_000), 'a.wav'), UNREADABLE],
  ['a video with no sound', () => fixture('no-sound.mp4'), 'This file has no sound track.'],
  [
    'a moment of sound',
    () => makeWav(excerpt(speech, 600, 1000)),
    'This recording has less than half a second of sound.',
  ],
  [
    'sound that never decodes',
    () => make(audio('mp4', 'aac', { damagedMs: [-1000, 20_000] })),
    "This file's sound can't be read. It may be damaged or copy-protected.",
  ],
])('refuses %s, by path and by address', async (_, file, message) => {
  const path = file();
  using server = await serveFile(path);
  expect((await refusalOf(path)).message).toBe(message);
  expect((await refusalOf(server.url)).message).toBe(message);
});

test('refuses a path that is missing, or is a folder', async () => {
  expect((await refusalOf(scratchPath())).message).toBe('There is no such file.');
  expect((await refusalOf(dirname(scratchPath()))).message).toBe('This is not a file.');
});

test('refuses a track that the file does not have', async () => {
  const { message } = await refusalOf(FAULTS.silentFirstTrack(), { track: 2 });
  expect(message).toBe('This file has 2 sound tracks, and no track 3.');
});

test.each(Object.keys(FORMATS))('refuses the first few bytes of %s', async (extension) => {
  const bytes = readFileSync(make(FORMATS[extension]));
  for (const length of [1, 4, 12, 45, 200, 800]) await refusalOf(save(bytes.subarray(0, length)));
});

describe('a truncated MP4 is refused', () => {
  const message = 'This file is incomplete: its end is missing. Copy or export it again.';

  test.each([0.02, 0.5, 0.99])('with its index first and %f of it left', async (share) => {
    expect(await refusalOf(truncate(fixture('speech.mp4'), share))).toMatchObject({ message });
  });

  test.each(['mp4', 'm4a', 'mov', '3gp'])('with its index last, as %s', async (extension) => {
    expect(await refusalOf(truncate(make(FORMATS[extension]), 0.6))).toMatchObject({ message });
  });

  test('when its media box claims only to run to the end of the file', async () => {
    const bytes = readFileSync(fixture('speech.mp4'));
    bytes.writeUInt32BE(0, bytes.indexOf('mdat') - 4);

    expect(await prepare(save(bytes))).toMatchObject({ durationMs: SPEECH_MS, notices: [] });
    expect(await refusalOf(truncate(save(bytes), 0.6))).toMatchObject({ message });
  });
});

describe('the limit on length', () => {
  test('holds for a file with no length in its header, and stops the work early', async () => {
    let reached = 0;
    const options = { maxDurationMs: 3000, onProgress: (fraction) => (reached = fraction) };
    const error = await refusalOf(fixture('browser-recording.webm'), options);

    expect(error).toBeInstanceOf(TooLong);
    expect(error.message).toBe('This recording is longer than the limit of 3 seconds.');
    expect(reached).toBeLessThan(0.5);
  });

  const flacClaiming = (seconds) => {
    const bytes = readFileSync(make(FORMATS.flac));
    bytes.writeUInt32BE(seconds * 16_000, 22);
    return save(bytes);
  };

  test('is not slipped under by a header that claims less', async () => {
    expect(await refusalOf(flacClaiming(1), { maxDurationMs: 5000 })).toBeInstanceOf(TooLong);
  });

  test('is not tripped by a header that claims more', async () => {
    const { durationMs } = await prepare(flacClaiming(36_000), { maxDurationMs: 10_000 });
    expect(durationMs).toBe(SPEECH_MS);
  });

  test("lets through a recording of exactly the limit, with its encoder's padding", async () => {
    const { durationMs } = await prepare(make(FORMATS.aac), { maxDurationMs: SPEECH_MS });
    expect(durationMs).toBeGreaterThan(SPEECH_MS);
  });

  test('counts the silence before sound that starts late', async () => {
    expect(await refusalOf(FAULTS.lateSound(), { maxDurationMs: 10_000 })).toBeInstanceOf(TooLong);
  });
});

describe('nothing but the upload is opened', () => {
  const message = 'This file is a playlist that points to other files. Use the recording itself.';
  const PLAYLISTS = {
    'a.m3u8': (to) => `#EXTM3U\n#EXT-X-TARGETDURATION:10\n#EXTINF:9,\n${to}\n#EXT-X-ENDLIST\n`,
    'a.mp4': (to) => `ffconcat version 1.0\nfile '${to}'\n`,
    'a.pls': (to) => `[playlist]\nFile1=${to}\n`,
    'a.mpd': (to) =>
      `<MPD profiles="urn:mpeg:dash:profile:isoff-on-demand:2011"><Period><AdaptationSet mimeType="audio/mp4"><Representation><BaseURL>${to}</BaseURL></Representation></AdaptationSet></Period></MPD>`,
  };

  test.each(Object.entries(PLAYLISTS))('by a playlist saved as %s', async (name, playlist) => {
    const neighbour = save(mp3, 'neighbour.mp3');
    using server = await serveFile(neighbour);

    for (const target of [server.url, neighbour, basename(neighbour)]) {
      expect(await refusalOf(save(playlist(target), name))).toMatchObject({ message });
    }
    expect(server.requests).toEqual([]);
  });

  test('by a redirect', async () => {
    using elsewhere = await serveFile(fixture('speech.mp3'));
    using server = await serveFile(fixture('speech.mp3'), {
      interfere: (_, response) =>
        response.writeHead(302, { location: elsewhere.url, 'content-length': 0 }).end(),
    });

    await expect(prepare(server.url)).rejects.toThrow('could not be read from storage');
    expect(elsewhere.requests).toEqual([]);
  });
});
