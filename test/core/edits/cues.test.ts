import { describe, expect, it } from 'vitest';
import { checkCues, nextProblem } from '#core/captions/checks.ts';
import { presetFor } from '#core/captions/presets.ts';
import { deleteCues, mergeCues, retimeCue, splitCue } from '#core/edits/cues.ts';
import { fixAll } from '#core/edits/fix-all.ts';
import { History } from '#core/edits/history.ts';
import { importCaptions } from '#core/edits/import-captions.ts';
import { insertCue } from '#core/edits/insert-cue.ts';
import { shiftCues, stretchCues } from '#core/edits/move.ts';
import { setCueText } from '#core/edits/text.ts';
import { addTrack, makeMainTrack, reflowTrack, removeTrack } from '#core/edits/tracks.ts';
import { transcriptOf } from '../transcript/samples.ts';
import { cue, cues, problems, prose, subtitles, texts, times, wordOf } from './support.ts';

const VERTICAL = presetFor('vertical', 'en');
const ferry = transcriptOf(
  '[1000] The ferry leaves at noon. [4000] Please have your ticket ready. [2500] Thank you.',
);

describe('history', () => {
  it('splits a cue, retimes it, undoes twice and redoes', () => {
    const history = new History(ferry);
    history.perform('Split', (now) => splitCue(now, cue(0), 2));
    const split = history.present;
    history.perform('Retime', (now) => retimeCue(now, cue(1), { endMs: 4000 }));

    history.undo();
    history.undo();
    expect(history.present).toEqual(ferry);
    expect([history.undoLabel, history.redoLabel]).toEqual([undefined, 'Split']);
    history.redo();
    expect(history.present).toEqual(split);
  });

  it('makes one step of a drag, and none of one that is cancelled or comes back', () => {
    const history = new History(ferry);
    const drag = (...ends: number[]) => {
      const gesture = { label: 'Drag' };
      for (const endMs of ends) history.update(gesture, (now) => retimeCue(now, cue(0), { endMs }));
    };
    drag(3100, 3200, 3300);
    drag(5000, 3300);
    drag(6000);
    history.cancel();
    expect(times(history.present)[0][1]).toBe(3300);

    history.undo();
    expect(history.present).toEqual(ferry);
    expect(history.undoLabel).toBeUndefined();
  });

  it('forgets what was undone once something else is done, but not for a refusal', () => {
    const history = new History(ferry);
    history.perform('Delete', (now) => deleteCues(now, cues(0, 1)));
    history.undo();
    expect(() => history.perform('Split', (now) => splitCue(now, cue(0), 0))).toThrow('between');
    expect(history.redoLabel).toBe('Delete');
    history.perform('Merge', (now) => mergeCues(now, cues(0, 2)));
    expect(history.redoLabel).toBeUndefined();
  });
});

describe('cues', () => {
  it("split at a word's start, leave the gap, and merge back", () => {
    const split = splitCue(ferry, cue(0), 2);
    const { startMs } = wordOf(ferry, 'leaves');
    expect(texts(split).slice(0, 2)).toEqual(['The ferry', 'leaves at noon.']);
    expect([times(split)[0][1], times(split)[1][0]]).toEqual([startMs - 84, startMs]);
    expect(times(mergeCues(split, cues(0, 2)))).toEqual(times(ferry));
  });

  it.each([
    [{ endMs: 6000 }, 'end after it starts'],
    [{ startMs: 500 }, 'before the one above'],
    [{ startMs: 12_000, endMs: 12_500 }, 'after the one below'],
    [{ endMs: 99_000 }, 'inside the recording'],
  ])('refuse the times %o', (wrong, reason) => {
    expect(() => retimeCue(ferry, cue(1), wrong)).toThrow(reason);
  });

  it('are inserted in a silence, in every track, and deleted from every track', () => {
    const inserted = insertCue(addTrack(ferry, 'Vertical', VERTICAL), cue(1), 4000);
    const typed = setCueText(inserted, cue(1), '[horn sounds]');
    for (const track of [0, 1]) {
      expect(texts(typed, track)[1]).toBe('[horn sounds]');
      expect(times(typed, track)[1]).toEqual([4000, 6000]);
    }
    expect(deleteCues(typed, cues(1, 2)).words).toEqual(ferry.words);
  });

  it('can be typed from scratch where no speech was found', () => {
    const typed = setCueText(insertCue(transcriptOf(''), cue(0), 500), cue(0), 'Music plays');
    expect(texts(typed)).toEqual(['Music plays']);
    expect(() => insertCue(typed, cue(1), 0)).not.toThrow();
    expect(() => insertCue(splitCue(typed, cue(0), 1), cue(1), 0)).toThrow('no room');
  });
});

describe('a range', () => {
  const file = { ...subtitles([1, 2, 'One'], [3, 4, 'Two'], [5, 7, 'Three']), durationMs: 20_000 };

  it('shifts, with or without its words', () => {
    const alone = shiftCues(file, cues(1, 3), 500, { withWords: false });
    expect(times(alone).flat()).toEqual([1000, 2000, 3500, 4500, 5500, 7500]);
    expect(alone.words).toEqual(file.words);

    const both = addTrack(file, 'Vertical', VERTICAL);
    const together = shiftCues(both, cues(0, 3), 500, { withWords: true });
    expect(wordOf(together, 'Two').startMs).toBe(3500);
    expect(times(together, 1)[0][0]).toBe(1500);
  });

  it.each([true, false])('cuts a cue short at an end of the recording', (withWords) => {
    const shifted = (byMs: number) => times(shiftCues(file, cues(0, 3), byMs, { withWords }));
    expect(shifted(-1500)[0]).toEqual([0, 500]);
    expect(shifted(14_000)[2]).toEqual([19_000, 20_000]);
  });

  it('stretches in proportion', () => {
    const onto = { startMs: 2000, endMs: 14_000 };
    const stretched = stretchCues(file, cues(0, 3), onto, { withWords: true });
    expect(times(stretched).flat()).toEqual([2000, 4000, 6000, 8000, 10_000, 14_000]);
  });

  it.each([
    [cues(0, 3), -1901, 'before the recording'],
    [cues(0, 3), 14_901, 'after the recording'],
    [cues(0, 1), 2500, 'run into'],
  ])('%o does not shift by %i', (range, byMs, reason) => {
    expect(() => shiftCues(file, range, byMs, { withWords: false })).toThrow(reason);
  });
});

describe('tracks', () => {
  it('re-flow around a cue that was timed by hand, unless told otherwise', () => {
    const timed = retimeCue(ferry, cue(1), { startMs: 2800, endMs: 9000 });
    const kept = reflowTrack(timed, 'main', VERTICAL, { keepHandTimed: true });
    expect(times(kept).slice(0, 2).flat()).toEqual([1000, 2716, 2800, 9000]);
    expect(problems(kept)[1]).not.toContain('line-length');

    const fresh = reflowTrack(timed, 'main', ferry.tracks[0].preset, { keepHandTimed: false });
    expect(fresh).toEqual(ferry);
  });

  it('never overwrite each other, and one always stays', () => {
    const both = addTrack(ferry, 'Vertical', VERTICAL);
    expect(both.tracks[0]).toBe(ferry.tracks[0]);
    expect(makeMainTrack(both, both.tracks[1].id).tracks[0].name).toBe('Vertical');
    expect(() => addTrack(both, 'vertical', VERTICAL)).toThrow('Another track');
    expect(() => removeTrack(ferry, 'main')).toThrow('needs a caption track');
  });
});

describe('checks', () => {
  const faulty = {
    ...subtitles(
      [1, 4, 'This single line is a good deal too long to be shown whole.'],
      [5, 7, 'One\ntwo\nthree'],
      [8, 8.3, 'Oh.'],
      [10, 19, 'A long wait.'],
      [20, 22.5, 'It runs over'],
      [22, 24, 'the next one,'],
      [24.01, 25.01, 'which comes far too quickly.'],
      [29, 31, 'The end.'],
    ),
    durationMs: 30_000,
  };

  it('name each problem, and go from one to the next round the end', () => {
    expect(problems(faulty).flat()).toEqual(
      'line-length lines brief long overlap gap speed outside'.split(' '),
    );
    const checked = checkCues(faulty, faulty.tracks[0]);
    expect(nextProblem(checked, 7, 1)).toBe(0);
    expect(nextProblem(checked, 1, -1, 'gap')).toBe(5);
  });

  it('are all met after fix all, which changes no word', () => {
    const fixed = fixAll(faulty, 'main');
    expect(problems(fixed).flat()).toEqual([]);
    expect(fixed.words).toBe(faulty.words);
    expect(fixAll(ferry, 'main')).toEqual(ferry);
  });

  it('see a corrected word in a cue that is otherwise the same', () => {
    checkCues(ferry, ferry.tracks[0]);
    const words = ferry.words.with(0, { ...ferry.words[0], text: 'x'.repeat(50) });
    expect(problems({ ...ferry, words })[0]).toContain('line-length');
  });
});

describe('an import', () => {
  const both = addTrack(ferry, 'Vertical', VERTICAL);

  it("takes the file's text and cues, and keeps the times of words that were heard", () => {
    const file = subtitles([0.9, 3, 'The boat leaves\nat noon.'], [6, 9, 'Zzz zzz.']);
    const after = importCaptions(both, 'main', file);
    expect(texts(after)).toEqual(['The boat leaves|at noon.', 'Zzz zzz.']);
    expect(times(after).flat()).toEqual([900, 3000, 6000, 9000]);
    expect(wordOf(after, 'leaves')).toEqual(wordOf(ferry, 'leaves'));
    expect(wordOf(after, 'Zzz').startMs).toBe(6000);
    expect(texts(after, 1).join(' ').replaceAll('|', ' ')).toBe(prose(after));
  });

  it('keeps cues that come after the recording, and flags them', () => {
    const after = importCaptions(both, 'main', subtitles([100, 102, 'Late.']));
    expect(problems(after)).toEqual([['outside']]);
    expect(times(shiftCues(after, cues(0, 1), -99_000, { withWords: true }))[0][0]).toBe(1000);
  });
});
