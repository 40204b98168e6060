// The readers against other projects' expected results. Where we differ, the test says how.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { renderCues } from '#core/captions/render-cues.ts';
import { importTranscript } from '#core/formats/import.ts';
import { frameOfLabel, ntsc, startOfFrame } from '#core/frames/timecode.ts';
import { corpusFolder } from '#test/support/needs.ts';

const folder = join(corpusFolder(), 'captions');
const read = (path: string) => importTranscript(readFileSync(join(folder, path)));
const cuesOf = (path: string) =>
  renderCues(read(path)).map(({ startMs, endMs, lines }) => ({
    startMs,
    endMs,
    text: lines.join('\n'),
  }));

function expectations(suite: string) {
  const all = JSON.parse(readFileSync(join(folder, suite, 'expected.json'), 'utf8'));
  return Object.keys(all).map((name) => [`${suite}/${name}`, all[name]]);
}
const expectationOf = (path: string) =>
  expectations(join(path, '..')).find(([name]) => name === path)[1];

function msOf(label: string) {
  const timebase = { fps: ntsc(30), startTimecode: label };
  return startOfFrame(frameOfLabel(label, timebase), timebase.fps);
}

/** In our terms: milliseconds, and words with one space between them. */
function stated({ start, end, start_timecode, end_timecode, text }) {
  // ASS has only hundredths of a second.
  const near = (seconds: number) => expect.closeTo(seconds * 1000, -1.3);
  return {
    ...(start !== undefined && { startMs: near(start) }),
    ...(end !== undefined && { endMs: near(end) }),
    ...(start_timecode && { startMs: msOf(start_timecode) }),
    ...(end_timecode && { endMs: msOf(end_timecode) }),
    ...(text && { text: text.replace(/ +/g, ' ').replace(/^ | $/gm, '') }),
  };
}

const DIFFERING = /roll_up|paint_on|mid_row_erase|cumulative|overlapping|invalid|missing/;

it.each(
  ['ass', 'stl', 'ttml']
    .map((format) => `${format}/astisub`)
    .concat('sbv/webvtt-py', 'scc/ttconv', 'stl/irt', 'stl/ttconv')
    .flatMap(expectations)
    .filter(([path]) => !DIFFERING.test(path)),
)('%s is read as expected', (path, { count, cues }) => {
  const ours = cuesOf(path);
  expect(ours.slice(0, cues.length)).toMatchObject(cues.map(stated));
  expect(ours).toHaveLength(count ?? ours.length);
});

it.each(expectations('ttml/imsc-tests'))('%s changes when expected', (path, { change_times }) => {
  const ours = [0, ...cuesOf(path).flatMap(({ startMs, endMs }) => [startMs, endMs])];
  expect([...new Set(ours)].sort((a, b) => a - b)).toEqual(
    change_times.map((seconds: number) => expect.closeTo(seconds * 1000, -0.4)),
  );
});

it.each(readdirSync(join(folder, 'ttml/pysubs2')).filter((name) => name.endsWith('.ttml')))(
  'ttml/pysubs2/%s has the words of the ASS beside it',
  (name) => {
    const wordsOf = (file: string) => read(`ttml/pysubs2/${file}`).words.map(({ text }) => text);
    expect(wordsOf(name)).toEqual(wordsOf(name.replace(/ttml$/, 'ass')));
  },
);

it.each(
  ['ass/pysubs2', 'scc/pycaption', 'youtube-vtt/yt-fakenews-classifier'].flatMap((suite) =>
    readdirSync(join(folder, suite))
      .filter((name) => /\.(ass|ssa|scc|vtt)$/.test(name))
      .map((name) => `${suite}/${name}`),
  ),
)('%s, which has no expected result, is read whole', (path) => {
  expect(read(path).notices.map(({ code }) => code)).not.toContain('unreadable-cues');
});

describe('where we differ', () => {
  it.each(expectations('scc/ttconv').filter(([path]) => /roll_up/.test(path)))(
    'a row that rolls up is one cue from its first letter, and not in each screen that shows it: %s',
    (path, { cues }) => {
      const newest = cues.map(stated).map(({ startMs, text }) => ({
        startMs: expect.toSatisfy((ms) => ms >= startMs && ms < startMs + 250),
        text: text.split('\n').at(-1),
      }));
      expect(cuesOf(path).slice(0, cues.length)).toMatchObject(newest);
    },
  );

  it('a row that is painted on is one cue, and not in each screen that shows it', () => {
    const path = 'scc/ttconv/paint_on_content.scc';
    const rows = expectationOf(path).cues.flatMap((cue) => stated(cue).text.split('\n'));
    expect(cuesOf(path).map(({ text }) => text)).toEqual([...new Set(rows)]);
  });

  it('a screen that only shows the row before it again is no cue', () => {
    const path = 'scc/ttconv/mid_row_erase_displayed_memory_control_code.scc';
    const rows = expectationOf(path).cues.map(({ text }) => text.trim());
    expect(cuesOf(path).map(({ text }) => text)).toEqual([...new Set(rows)]);
  });

  it('the parts of a cumulative STL subtitle are cues that overlap', () => {
    const path = 'stl/ttconv/cumulative_set.stl';
    const [{ text }, { parts }] = expectationOf(path).cues;
    expect(cuesOf(path).map((cue) => cue.text)).toEqual([text, ...parts]);
  });

  it('STL subtitles that overlap keep their times', () => {
    const [first, second] = cuesOf('stl/ttconv/overlapping_tti.stl');
    expect([first.endMs, second.endMs]).toEqual([5000, 7000]);
    expect(second.startMs).toBeLessThan(first.endMs);
  });

  it.each(expectations('sbv/webvtt-py').filter(([path]) => /invalid|missing/.test(path)))(
    'a damaged SBV file gives what can be read of it, with a notice: %s',
    (path, { error }) => {
      let complains = true;
      try {
        complains = read(path).notices.some(({ code }) => code === 'unreadable-cues');
      } catch (refusal) {
        expect(refusal.name).toBe('UnreadableFile');
      }
      expect(complains).toBe(error);
    },
  );
});
