import { expect, it } from 'vitest';
import { findGaps, withoutEchoes } from '#engine/speech/whisper/gaps.ts';
import { Tape } from '#engine/speech/signal/tape.ts';
import { speech } from '#test/support/media.ts';

const tape = new Tape(speech);
const word = (text: string, start: number, end: number) => ({ text, start, end, confidence: 1 });
const passage = (words, more = {}) => ({
  span: { start: 0, end: tape.length },
  language: 'en',
  soundsLikeSpeech: true,
  isFinished: true,
  words,
  ...more,
});

it('finds speech that was skipped, or left after an early end', () => {
  const words = [word('One', 0, 100), word('two', 150, 200), word('three', 550, 600)];
  expect(findGaps(tape, passage(words), false)).toEqual([
    { start: 200, end: 550 },
    { start: 600, end: tape.length },
  ]);
});

it('takes only the unfinished end of a translation for a gap', () => {
  const words = [word('One', 0, 100), word('two', 550, 600)];
  expect(findGaps(tape, passage(words), true)).toEqual([]);
  expect(findGaps(tape, passage(words, { isFinished: false }), true)).toEqual([
    { start: 600, end: tape.length },
  ]);
});

it('halves speech that got no words at all, but leaves other sounds alone', () => {
  const [first, second] = findGaps(tape, passage([]), false);
  expect([first.start, first.end, second.end]).toEqual([0, second.start, tape.length]);
  expect(tape.activity[first.end]).toBe(0);
  expect(findGaps(tape, passage([], { soundsLikeSpeech: false }), false)).toEqual([]);
});

it("doesn't write a word again from the other side of a gap's edge", () => {
  const found = [word('Garden', 200, 210), word('and', 210, 300), word('garden', 300, 340)];
  expect(withoutEchoes(found, [word('garden,', 160, 200)])).toEqual(found.slice(1));
});
