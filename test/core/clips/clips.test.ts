import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderCues } from '#core/captions/render-cues.ts';
import { ClipClock } from '#core/clips/clip-clock.ts';
import { Clip, Cut } from '#core/clips/clip.ts';
import { withBreaths } from '#core/clips/kept-spans.ts';
import { mergeClips } from '#core/clips/merge-clips.ts';
import { planCut, requireDrawable } from '#core/clips/render-plan.ts';
import { withStruck } from '#core/clips/strike.ts';
import { requireConsistent } from '#core/edits/consistency.ts';
import { joinWords } from '#core/transcript/text.ts';
import { transcriptOf } from '../transcript/samples.ts';

const TALK = transcriptOf(
  '[2000] First we, um, pack the car. [600] Nobody needs this part. [400] Then we drive [3000] to the coast.',
);
const { words } = TALK;
const spoken = (from: number, to: number) => ({
  startMs: words[from].startMs,
  endMs: words[to].endMs,
});
const plan = (cut: object, document = TALK) => planCut(TALK, document, Cut.parse(cut));
const textOf = ({ captions }) => joinWords(captions.words);

describe('cutting by text', () => {
  it('leaves out struck words, and half of each short silence beside them', () => {
    const cut = plan({ struck: [spoken(6, 9)] });
    expect(textOf(cut)).toBe('First we, um, pack the car. Then we drive to the coast.');
    expect(cut.spans).toEqual([
      { startMs: 0, endMs: words[5].endMs + 200 },
      { startMs: words[10].startMs - 200, endMs: TALK.durationMs },
    ]);
    expect(cut.captions.words[6].startMs).toBe(words[5].endMs + 400);
  });

  it('drops fillers from the sound and the captions', () => {
    const cut = plan({ dropsFillers: true });
    expect(textOf(cut)).toMatch(/^First we,? pack the car\./);
    expect([cut.spans[0].endMs, cut.spans[1].startMs]).toEqual([words[2].startMs, words[2].endMs]);
  });

  it('shortens long pauses, at the ends too, and leaves short ones', () => {
    expect(plan({ dropsPauses: true }).spans).toEqual([
      { startMs: 1800, endMs: words[12].endMs + 200 },
      { startMs: words[13].startMs - 200, endMs: words[15].endMs + 200 },
    ]);
  });

  it('cuts by what was said, and captions with another version', () => {
    const german = { ...TALK, words: words.map((word) => ({ ...word, text: `w${word.id}` })) };
    expect(
      textOf(
        plan(
          { ...withBreaths(TALK, spoken(6, 12)), struck: [spoken(7, 10)], translation: 'de' },
          german,
        ),
      ),
    ).toBe('w6 w11 w12');
  });

  it('refuses a clip with nothing left, and a letter that no font has', () => {
    expect(() => plan({ ...spoken(6, 9), struck: [spoken(6, 9)] })).toThrow(
      /Nothing of the recording/,
    );
    const bengali = transcriptOf('Hello [2000] বাংলা');
    expect(() => requireDrawable(planCut(bengali, bengali, Cut.parse({})))).toThrow(
      /“ব”.* at 00:00:02/,
    );
  });

  it('never cuts into a word that stays, and gives sound captions on the new clock', () => {
    const choices = fc.record({
      out: fc.subarray(words.slice(0, -1)),
      dropsPauses: fc.boolean(),
      fewWords: fc.constantFrom(undefined, 1, 4),
    });
    fc.assert(
      fc.property(choices, ({ out, ...rest }) => {
        const struck = out.reduce((all, word) => withStruck(words, all, word, true), []);
        const { spans, captions } = plan({ struck, ...rest });
        const clock = new ClipClock(spans);
        const kept = words.filter((word) => !out.includes(word));
        requireConsistent(captions);
        expect(
          captions.words.map(({ id, startMs, endMs }) => [
            id,
            clock.toSource(startMs),
            endMs - startMs,
          ]),
        ).toEqual(kept.map(({ id, startMs, endMs }) => [id, startMs, endMs - startMs]));
        for (const word of out) expect(clock.toClip(word.endMs)).toBe(clock.toClip(word.startMs));
        for (const { endMs } of captions.tracks[0].cues)
          expect(endMs).toBeLessThanOrEqual(clock.durationMs);
      }),
    );
  });
});

it.each([1, 2, 3, 4])('shows at most %i words at a time, each as it is said', (fewWords) => {
  const { captions } = plan({ fewWords });
  const counts = renderCues(captions).map(({ lines }) => lines.join(' ').split(' ').length);
  expect(Math.max(...counts)).toBe(fewWords);
  for (const { startMs, firstWord } of captions.tracks[0].cues)
    expect(startMs).toBe(words[firstWord].startMs);
});

it('restores a word from the middle of a struck passage', () => {
  expect(withStruck(words, [spoken(6, 9)], spoken(7, 7), false)).toEqual([
    spoken(6, 6),
    spoken(8, 9),
  ]);
});

it("merges two tabs' changes to one clip", () => {
  const base = Clip.parse({ id: 'a', name: 'A', version: 1, fewWords: 2, struck: [spoken(0, 0)] });
  const mine = { ...base, name: 'Mine', fewWords: undefined, struck: [spoken(3, 3)] };
  const theirs = { ...base, version: 2, dropsPauses: true, struck: [spoken(0, 0), spoken(6, 9)] };
  expect(mergeClips(base, mine, theirs)).toEqual({
    ...mine,
    version: 2,
    dropsPauses: true,
    struck: [spoken(6, 9), spoken(3, 3)],
  });
});
