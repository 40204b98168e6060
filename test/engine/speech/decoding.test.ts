import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { quantise } from '#engine/speech/onnx/matrix.ts';
import { Beam } from '#engine/speech/whisper/beam.ts';
import { mergeFrames } from '#engine/speech/whisper/merge-frames.ts';
import { arrange, moveRows } from '#engine/speech/whisper/rows.ts';
import { Tokenizer } from '#engine/speech/whisper/tokenizer.ts';

describe('the beam', () => {
  const VOCABULARY = ['I', 'scream', 'ice', 'cream', 'is', 'cold', 'Cold', ',', 'again', 'END'];
  const END = VOCABULARY.indexOf('END');

  /** Decodes with a stand-in for the model, which is given the text so far. */
  function search(
    next: (text: string) => Record<string, number>,
    frameAt = (step: number) => step,
  ) {
    const beam = new Beam(new Tokenizer(VOCABULARY), END);
    const textOf = ({ tokens }) => tokens.map(({ token }) => VOCABULARY[token]).join(' ');
    const widths = [];
    for (let step = 0; step < 100 && beam.open.length > 0; step++) {
      const attention = new Float32Array(800).fill(1, frameAt(step), frameAt(step) + 1);
      const candidatesAfter = (draft) =>
        Object.entries(next(textOf(draft))).map(([text, chance]) => ({
          token: VOCABULARY.indexOf(text),
          logProb: Math.log(chance),
        }));
      beam.advance(beam.open.map((draft) => ({ attention, candidates: candidatesAfter(draft) })));
      widths.push(beam.open.length);
    }
    return { text: textOf(beam.best()), widths };
  }

  it('finds a better reading than the first guess, and narrows once the two agree', () => {
    const chances = {
      '': { I: 0.55, ice: 0.45 },
      I: { scream: 0.5 },
      ice: { cream: 0.99 },
      'I scream': { is: 1 },
      'ice cream': { is: 1 },
      'I scream is': { cold: 1 },
      'ice cream is': { cold: 1 },
    };
    expect(search((text) => chances[text] ?? { END: 1 })).toEqual({
      text: 'ice cream is cold',
      widths: [2, 2, 2, 1, 0],
    });
  });

  it('spends no rows on commas, capitals or unlikely words', () => {
    const first = { cold: 0.4, Cold: 0.3, ',': 0.29, ice: 0.001 };
    expect(search((text) => (text ? { END: 1 } : first)).widths).toEqual([1, 0]);
  });

  const fortyTimes = (text: string) => (text.split(' ').length < 40 ? { again: 1 } : { END: 1 });

  it('cuts a loop back to its first round', () => {
    expect(search(fortyTimes, () => 5).text).toBe('again');
  });

  it('keeps a repetition that moves on through the audio', () => {
    expect(search(fortyTimes, (step) => 12 * step).text.split(' ')).toHaveLength(40);
  });
});

it('rearranges a batch in place, whichever rows are dropped and copied', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 5 }), { maxLength: 14 }), (wanted) => {
      const { sources, slots } = arrange(wanted);
      const moved = moveRows(Int8Array.of(0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5), 2, sources);
      expect(moved).toHaveLength(2 * wanted.length);
      expect(slots.map((slot) => moved[2 * slot + 1])).toEqual(wanted);
    }),
  );
});

it('merges padding first, then the most alike neighbours', () => {
  const frames = [0, 10, 12, 30, 40, 50, 60].map((value) => Float32Array.of(value));
  const groups = mergeFrames(frames, { count: 4, paddingFrom: 4 });
  expect(groups.map(({ mean, size }) => [mean[0], size])).toEqual([
    [0, 1],
    [11, 2],
    [30, 1],
    [50, 3],
  ]);
});

it('rounds weights so that no pair of 8-bit products overflows 16 bits', () => {
  const weight = fc
    .float({ min: -4, max: 4, noNaN: true })
    .map((value) => Math.round(value * 1e6) / 1e6);
  fc.assert(
    fc.property(fc.array(weight, { minLength: 8, maxLength: 8 }), (weights) => {
      const { integers, scales } = quantise(Float32Array.from(weights), 8);
      for (const [index, value] of weights.entries()) {
        expect(Math.abs(integers[index] * scales[0] - value)).toBeLessThan(0.51 * scales[0]);
        expect(255 * Math.abs(integers[index] + integers[index ^ 1])).toBeLessThan(2 ** 15);
      }
    }),
  );
});
