import { expect, it } from 'vitest';
import { setLook } from '#core/edits/tracks.ts';
import { BUILT_IN_LOOKS } from '#core/looks/built-in-looks.ts';
import { addSubtitles } from '#engine/media/render/soft/add-subtitles.ts';
import { decode } from '#test/support/decoded.ts';
import { fixture } from '#test/support/fixture.ts';
import { make, scratchPath } from '#test/support/media.ts';
import { subtitles, video } from './support.ts';

const original = video({ durationMs: 3000, paint: (frame, x) => 3 * frame + x });
const english = {
  ...subtitles('00:00:00,500 --> 00:00:01,200\nGood <i>morning</i>\nto you\n'),
  language: 'en',
};
const german = { ...subtitles('00:00:02,000 --> 00:00:02,800\nGrüße\n'), language: 'de' };

async function withTracks(path: string, container: string, ...transcripts: object[]) {
  const outPath = scratchPath(`soft.${container}`);
  const tracks = transcripts.map((transcript) => ({ name: 'A track', transcript }));
  const notices = await addSubtitles({ source: { path }, container, subtitles: tracks, outPath });
  return { outPath, notices, ...decode(outPath, () => false) };
}
const bytesOf = ({ packets }) => Buffer.concat(packets.map(({ data }) => data)).toString('base64');
const eventsOf = ({ packets }) =>
  packets
    .filter(({ data }) => data.length > 2)
    .map(({ ms, lengthMs, data }) => [ms, ms + lengthMs, data.toString()]);

it.each([
  ['mp4', 'mov_text', 'deu', /^..Good morning\nto you.*styl/s],
  ['mkv', 'subrip', 'ger', /^Good <i>morning<\/i>\nto you$/],
])(
  '%s gets a track for each language, and the very same picture and sound',
  async (container, codec, code, text) => {
    const { streams } = await withTracks(original, container, english, german);
    expect(streams.slice(0, 2).map(bytesOf)).toEqual(
      decode(original, () => false).streams.map(bytesOf),
    );
    expect(streams.slice(2)).toMatchObject([
      { codec, language: 'eng' },
      { codec, language: code },
    ]);
    // Matroska starts everything later by the sound's lead-in.
    const startMs = Math.min(...streams[0].packets.map(({ ms }) => ms));
    expect(eventsOf(streams[2])).toEqual([
      [startMs + 500, startMs + 1200, expect.stringMatching(text)],
    ]);
    expect(eventsOf(streams[3])).toEqual([
      [startMs + 2000, startMs + 2800, expect.stringContaining('Grüße')],
    ]);
  },
);

it('MKV carries a look, with its fonts', async () => {
  const looked = setLook(german, german.tracks[0].id, BUILT_IN_LOOKS.bold);
  const { streams } = await withTracks(original, 'mkv', looked);
  expect(streams.map(({ codec }) => codec)).toEqual(['h264', 'aac', 'ass', 'ttf']);
  expect(eventsOf(streams[2])[0][2]).toMatch(/^0,0,Default,.*GRÜSSE$/);
});

it("keeps a file's own subtitles, or says that it can't", async () => {
  const { outPath } = await withTracks(original, 'mkv', english);
  const again = await withTracks(outPath, 'mkv', german);
  expect(
    again.streams.slice(2).map((stream) => [stream.language, eventsOf(stream).length]),
  ).toEqual([
    ['ger', 1],
    ['eng', 1],
  ]);
  expect((await withTracks(outPath, 'mp4', german)).notices).toEqual([
    "MP4 can't hold 1 of the file's own subtitle tracks.",
  ]);
});

it('says why a file can have none', async () => {
  const sound = [{ codec: 'pcm_s16le', channels: [new Float32Array(16_000)] }];
  const vp8 = make({
    format: 'matroska',
    tracks: sound,
    picture: { codec: 'libvpx', durationMs: 1000 },
  });
  await expect(withTracks(vp8, 'mp4', english)).rejects.toThrow(
    /vp8.* can't be copied into MP4.*Choose MKV/,
  );
  await expect(withTracks(fixture('speech.mp3'), 'mkv', english)).rejects.toThrow(/no picture/);
});
