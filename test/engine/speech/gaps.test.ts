import { expect, it } from 'vitest';
import { misplacedBeside, withoutEchoes } from '#engine/speech/gaps/add-found.ts';
import { findGaps } from '#engine/speech/gaps/find-gaps.ts';
import { Tape } from '#engine/speech/signal/tape.ts';
import { excerpt, joined, louder, silence } from '#test/support/media-sounds.ts';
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

it('finds a quiet reply that was skipped between two loud turns', () => {
  const [loud, pause] = [excerpt(speech, 0, 2800), silence(400)];
  const sound = new Tape(joined(loud, pause, louder(loud, -35), pause, loud));
  const words = [word('One', 0, 280), word('three', 640, sound.length)];
  expect(findGaps(sound, passage(words, { span: { start: 0, end: sound.length } }), false)).toEqual(
    [{ start: 280, end: 640 }],
  );
});

it("doesn't take the rest of a number's sound for a gap", () => {
  const between = (a: string, b: string) =>
    findGaps(
      tape,
      passage([
        word('So', 0, 20),
        word(a, 20, 40),
        word(b, 270, 290),
        word('on', 290, tape.length),
      ]),
      false,
    );
  expect(between('then', 'go')).toEqual([{ start: 40, end: 270 }]);
  expect(between('161,', '162,')).toEqual([]);
});

it('takes words that were squeezed beside a gap for those found in it, unless they had time', () => {
  const found = [word('we', 200, 230), word('need', 230, 280), word('more', 280, 340)];
  const gap = passage(found, { span: { start: 200, end: 400 } });
  const squeezed = [word('Need', 400, 401), word('more.', 401, 403)];
  const unhurried = [word('Need', 400, 430), word('more.', 430, 470)];
  expect(misplacedBeside(gap, [word('So', 150, 200), ...squeezed, word('Yes', 403, 404)])).toEqual(
    squeezed,
  );
  expect(misplacedBeside(gap, unhurried)).toEqual([]);
});
