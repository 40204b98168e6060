import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkReport } from '#core/captions/check-report.ts';
import { BUILT_IN_PRESETS } from '#core/captions/presets.ts';
import { putOnFrames } from '#core/edits/frame-rate.ts';
import { snapToShots } from '#core/edits/snap-to-shots.ts';
import { reflowTrack } from '#core/edits/tracks.ts';
import type { ExportOptions } from '#core/formats/catalogue.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { importTranscript } from '#core/formats/import.ts';
import * as timecode from '#core/frames/timecode.ts';
import { problems, subtitles, times } from '#test/core/edits/support.ts';
import { longTranscript } from '#test/support/long-transcript.ts';

const { ntsc, frameAt, startOfFrame } = timecode;

describe('drop-frame timecode', () => {
  const timebase = { fps: ntsc(30), startTimecode: '00:00:00;00' };

  it.each([
    [1799, '00:00:59;29'],
    [1800, '00:01:00;02'],
    [17_982, '00:10:00;00'],
    [107_892, '01:00:00;00'],
  ])('calls frame %i %s', (frame, label) => {
    expect(timecode.labelOfFrame(frame, timebase)).toBe(label);
    expect(timecode.frameOfLabel(label, timebase)).toBe(frame);
  });
});

it('a timecode that is shown can be typed back, at any rate', () => {
  const timebases = timecode.USUAL_RATES.flatMap((fps) =>
    ['09:59:50:00', ...(timecode.canDropFrames(fps) ? ['00:58:00;02'] : [])].map(
      (startTimecode) => ({ fps, startTimecode }),
    ),
  );
  fc.assert(
    fc.property(fc.constantFrom(...timebases), fc.nat(800_000), (timebase, frame) => {
      const ms = startOfFrame(frame, timebase.fps);
      expect(timecode.momentOfTimecode(timecode.timecodeAt(ms, timebase), timebase)).toBe(ms);
    }),
  );
});

it.each([ntsc(24), 25, ntsc(30)])("at %d, Netflix's cues sit on frames, two apart", (fps) => {
  const film = putOnFrames(longTranscript(600, 330_000), { fps });
  const flowed = reflowTrack(film, 'main', BUILT_IN_PRESETS.netflix('en'), {
    keepHandTimed: false,
  });
  const edges = times(flowed);

  expect(edges.flat().filter((ms) => ms !== startOfFrame(frameAt(ms, fps), fps))).toEqual([]);
  const gaps = edges.slice(1).map(([ms], n) => frameAt(ms, fps) - frameAt(edges[n][1], fps));
  expect(Math.min(...gaps)).toBe(2);
});

describe('a cue that just misses a shot change', () => {
  const film = putOnFrames(subtitles([2.12, 4.8, 'Who is <there>?'], [7, 9, 'Only me.']), {
    fps: 25,
    shotsMs: [2000, 5000],
  });

  it('is flagged, and snaps to start on one and end just before the next', () => {
    const snapped = snapToShots(film, 'main');
    expect(problems(film)).toEqual([['shot'], []]);
    expect([times(snapped)[0], problems(snapped).flat()]).toEqual([[2000, 4920], []]);
  });

  it("is in the client's report, with its text as text", () => {
    const report = checkReport('<b>Reel 1</b>', film, film.tracks[0]);
    expect(report).toMatch(/&lt;b&gt;Reel 1[^]*00:00:02:03[^]*&lt;there&gt;/);
    expect(report).toMatch(/shot change/);
  });
});

describe('an export', () => {
  const film = putOnFrames(subtitles([100, 104, 'Late.']), {
    fps: 25,
    startTimecode: '10:00:00:00',
  });
  const startOf = async (options: ExportOptions) =>
    times(importTranscript(await exportTranscript(film, 'srt', options)))[0][0];

  it("starts at zero, the media's timecode or a given one", async () => {
    expect(await startOf({})).toBe(100_000);
    expect(await startOf({ start: 'media' })).toBe(36_100_000);
    expect(await startOf({ start: '01:00:00:05' })).toBe(3_700_200);
  });

  it('keeps its frames between film and PAL, and its times between PAL and NTSC', async () => {
    expect(await startOf({ fps: ntsc(24) })).toBe(startOfFrame(2500, ntsc(24)));
    expect(await startOf({ fps: ntsc(30) })).toBe(startOfFrame(2997, ntsc(30)));
  });
});
