import { expect, it } from 'vitest';
import { frameAt, startOfFrame } from '#core/frames/timecode.ts';
import { createTranscript } from '#core/transcript/create-transcript.ts';
import { findShots } from '#engine/media/shots/find-shots.ts';
import { say } from '#test/core/transcript/samples.ts';
import { CUTS, makeFilm } from '#test/support/film.ts';
import { fixture } from '#test/support/fixture.ts';
import { prepare, speech } from '#test/support/media.ts';

it.each([
  [24_000, 1001, '01:00:00:00'],
  [25, 1, '10:00:00:00'],
  [30_000, 1001, '00:59:58;02'],
])(
  'at %i/%i, finds each cut to the frame, and puts cues on frames',
  async (count, seconds, startTimecode) => {
    const fps = count / seconds;
    const path = makeFilm(speech, [count, seconds], startTimecode);
    const { frames } = await findShots({ path });
    expect(frames).toEqual({
      fps,
      startTimecode,
      shotsMs: CUTS.map((cut) => startOfFrame(cut, fps)),
    });

    const words = say('[333] The ferry leaves at noon. [1234] Have your ticket ready.');
    const { tracks } = createTranscript(
      { language: 'en', words, notices: [] },
      await prepare(path),
    );
    const edges = tracks[0].cues.flatMap(({ startMs, endMs }) => [startMs, endMs]);
    expect(edges).toHaveLength(4);
    expect(edges).toEqual(edges.map((ms) => startOfFrame(frameAt(ms, fps), fps)));
  },
);

it('finds the same cuts in passes that each run out of time', async () => {
  const path = makeFilm(speech, [25, 1]);
  const passes = [await findShots({ path }, { isTimeUp: () => true })];
  while (passes.at(-1).resumeAtMs !== undefined) {
    passes.push(
      await findShots({ path }, { fromMs: passes.at(-1).resumeAtMs, isTimeUp: () => true }),
    );
  }
  expect(passes.length).toBeGreaterThan(2);
  expect(passes.flatMap(({ frames }) => frames.shotsMs)).toEqual(CUTS.map((cut) => cut * 40));
});

it('refuses a file with no picture', async () => {
  await expect(findShots({ path: fixture('speech.mp3') })).rejects.toThrow('no video');
});
