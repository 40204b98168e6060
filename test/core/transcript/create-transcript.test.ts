import { describe, expect, it } from 'vitest';
import { createTranscript } from '#core/transcript/create-transcript.ts';
import { Transcript, type HeardWord, type TimeSpan } from '#core/transcript/model.ts';
import { say, transcriptOf } from './samples.ts';

const create = (words: HeardWord[], speech?: TimeSpan[]) =>
  createTranscript({ language: 'en', words, speech, notices: [] }, { durationMs: 600_000 });

it('says so, once, when there is no speech', () => {
  const notice = { code: 'no-speech', message: 'No speech found' };
  const blank = create([{ text: ' ', startMs: 0, endMs: 10 }]);
  expect(Transcript.parse(blank)).toMatchObject({
    words: [],
    tracks: [{ cues: [] }],
    notices: [notice],
  });

  const told = createTranscript(
    { language: 'en', words: [], notices: [notice] },
    { durationMs: 0 },
  );
  expect(told.notices).toEqual([notice]);
});

it('names speakers by first appearance', () => {
  expect(transcriptOf('@zed Hello. @amy Hi. @zed Bye.').speakers).toEqual([
    { id: 'zed', name: 'Speaker 1' },
    { id: 'amy', name: 'Speaker 2' },
  ]);
});

it('splits a phrase that came as one word', () => {
  expect(create([{ text: ' New York', startMs: 1000, endMs: 1900 }]).words).toEqual([
    { id: 0, text: 'New', startMs: 1000, endMs: 1400 },
    { id: 1, text: 'York', startMs: 1400, endMs: 1900 },
  ]);
});

describe('word times', () => {
  /** Takes and gives spans as `start-end start-end`. */
  const repaired = (spans: string) => {
    const words = spans.split(' ').map((span) => {
      const [startMs, endMs] = span.split('-').map(Number);
      return { text: 'word', startMs, endMs };
    });
    return create(words)
      .words.map(({ startMs, endMs }) => `${startMs}-${endMs}`)
      .join(' ');
  };

  it.each([
    ['sound', '0-200 200-450 900-1000', '0-200 200-450 900-1000'],
    ['overlapping', '0-500 300-600', '0-300 300-600'],
    ['reversed', '500-100 2000-2200', '500-800 2000-2200'],
    ['equal', '100-700 100-700 900-1000', '100-400 400-700 900-1000'],
    ['missing', '0-200 ?-? 1000-1200', '0-300 300-600 1000-1200'],
    ['wild', '0-200 90000-90200 400-600 600-800', '0-200 200-400 400-600 600-800'],
    ['past the end', '599900-600500', '599900-600000'],
  ])('repairs those that are %s', (_, given, expected) => {
    expect(repaired(given)).toBe(expected);
  });
});

describe('the review list', () => {
  it('is empty for ordinary speech', () => {
    expect(transcriptOf('No, no, no. That is very, very good.').review).toEqual([]);
  });

  it('has speech for which there are no words', () => {
    const words = say('Hello [9000] again', 100);
    expect(create(words, [{ startMs: 0, endMs: 5000 }]).review).toEqual([
      { kind: 'speech-without-words', startMs: 600, endMs: 5000 },
    ]);
  });

  it('has a loop, as one spot', () => {
    const { review, words } = transcriptOf(`Well. ${'Thank you. '.repeat(8)} Bye.`);
    expect(review).toEqual([
      { kind: 'repeated-phrase', startMs: words[1].startMs, endMs: words[16].endMs },
    ]);
  });

  const LONG = Array.from('abcdefghijklmnopqrstuvwxyz').join(' ');
  it.each([
    ['a long sentence three times', `${LONG} ${LONG} ${LONG}`],
    [
      'a sentence with words between',
      'We need a new plan. Yeah. We need a new plan. Oh, right. We need a new plan.',
    ],
    [
      'a long sentence twice',
      'I wonder how much of the meeting is talk. Yeah. I wonder how much of the meeting is talk.',
    ],
    ['a number', '140, 140, 140,'],
    ['a long number twice', '244, 244,'],
  ])('has the repeat of %s', (_, text) => {
    const { review, words } = transcriptOf(`Well. ${text} Bye.`);
    expect(review).toEqual([
      { kind: 'repeated-phrase', startMs: words[1].startMs, endMs: words.at(-2).endMs },
    ]);
  });

  it.each([
    'No, no, no.',
    'You are the marketing expert? You are the marketing expert.',
    'We shall fight on the beaches, we shall fight in the fields, we shall fight in the hills.',
    'From 2011 to 2012, and from 2012 to 2013.',
  ])('has nothing for "%s"', (text) => {
    expect(transcriptOf(text).review).toEqual([]);
  });

  it('has a run of doubtful words, but not a single one', () => {
    const confidences = [0.2, 0.9, 0.9, 0.3, 0.4, 0.9, 0.1, 0.9];
    const words = say('a b c d e f g h', 100).map((word, index) => ({
      ...word,
      confidence: confidences[index],
    }));
    expect(create(words).review).toEqual([{ kind: 'low-confidence', startMs: 600, endMs: 1400 }]);
  });

  it('stays short', () => {
    const words = say(Array.from({ length: 50 }, (_, index) => `word${index} [5000]`).join(' '));
    expect(create(words, [{ startMs: 0, endMs: 600_000 }]).review).toHaveLength(20);
  });
});
