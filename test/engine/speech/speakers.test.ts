import { describe, expect, it } from 'vitest';
import { MAX_SPEAKERS } from '#core/records/transcription.ts';
import { range } from '#engine/speech/numbers.ts';
import { labelSpeakers } from '#engine/speech/speakers/label-speakers.ts';
import { PARAKEET_SPACE, WHISPER_SPACE, packVector } from '#engine/speech/speakers/voices.ts';
import { madeUpConversation } from '#test/support/made-up-voices.ts';

const speakersOf = (words: { speaker?: string }[]) => words.map(({ speaker }) => speaker);
/** The labels that are right, when people first speak in the order of their numbers. */
const rightLabels = (words: { speaker?: string }[]) =>
  words.map(({ speaker }) => speaker?.replace('p', 's'));

describe.each([PARAKEET_SPACE, WHISPER_SPACE])('speakers in the space %s', (space) => {
  const { words, voices: madeUp } = madeUpConversation([
    [1, 12],
    [2, 8],
    [1, 6],
    [3, 14],
    [2, 10],
  ]);
  const voices = { ...madeUp, space };

  it.each(['auto', 3] as const)('are told apart with a count of %s', (count) => {
    expect(speakersOf(labelSpeakers(words, voices, count))).toEqual(rightLabels(words));
  });

  it('are found again after words were cut, added, retimed and moved off the sound', () => {
    const edited = words
      .filter((_, index) => index % 7 !== 3)
      .map((word, id) => ({ ...word, id, startMs: word.startMs + 60, endMs: word.endMs + 90 }));
    edited[2] = { ...edited[2], endMs: edited[2].startMs };
    edited[6] = { ...edited[6], startMs: 0 };
    edited.push({ text: 'Added', id: 999, startMs: 900_000, endMs: 900_400, speaker: 'p2' });

    const labelled = labelSpeakers(edited, voices, 'auto');
    expect(speakersOf(labelled)).toEqual(rightLabels(edited));
    expect(labelled.map(({ id }) => id)).toEqual(edited.map(({ id }) => id));
  });

  it('are one when there are no samples, and none when there are no words', () => {
    const labelled = labelSpeakers(words, { ...voices, samples: [] }, 2);
    expect(new Set(speakersOf(labelled))).toEqual(new Set(['s1']));
    expect(labelSpeakers([], voices, 'auto')).toEqual([]);
  });
});

describe("the count of Parakeet's voices", () => {
  type Turns = Parameters<typeof madeUpConversation>[0];
  const inTurn = (people: number, turns: number, seconds: number): Turns =>
    range(turns).map((turn) => [1 + (turn % people), seconds]);
  function label(turns: Turns, count: 'auto' | number = 'auto') {
    const { words, voices } = madeUpConversation(turns);
    const labels = speakersOf(labelSpeakers(words, voices, count));
    return { labels, right: rightLabels(words), found: new Set(labels).size };
  }

  it.each([2, 6, 30, 1200])('is one for a reader who goes on for %i s', (seconds) => {
    expect(label([[1, seconds]]).found).toBe(1);
  });

  it.each([2, 3, 6, 12])('is right for %i people who take short turns', (people) => {
    const { labels, right } = label(inTurn(people, 2 * people, 4));
    expect(labels).toEqual(right);
  });

  it('takes in someone who says one sentence', () => {
    const { labels, right } = label([
      [1, 12],
      [2, 2],
      [1, 8],
    ]);
    expect(labels).toEqual(right);
  });

  it('holds through two hours, with someone who speaks for half a minute at the end', () => {
    const { labels, right } = label([...inTurn(3, 360, 20), [4, 30], [1, 10]]);
    expect(labels).toEqual(right);
  });

  it('is as given, when that is fewer or more than there are', () => {
    expect(label(inTurn(4, 8, 10), 2).found).toBe(2);
    expect(label(inTurn(2, 6, 10), 3).found).toBe(3);
    expect(
      label(
        [
          [1, 2],
          [2, 2],
        ],
        5,
      ).labels,
    ).toEqual(
      label([
        [1, 2],
        [2, 2],
      ]).right,
    );
  });

  it('stops at the most that a file may have', () => {
    expect(label(inTurn(MAX_SPEAKERS + 5, MAX_SPEAKERS + 5, 10)).found).toBe(MAX_SPEAKERS);
  });

  it.each([0, 1])('is one when every sample is all %is', (value) => {
    const { words, voices } = madeUpConversation(inTurn(2, 4, 10));
    const same = packVector(new Float32Array(8).fill(value));
    const samples = voices.samples.map((sample) => ({ ...sample, ...same }));
    const labelled = labelSpeakers(words, { ...voices, samples }, 'auto');
    expect(new Set(speakersOf(labelled))).toEqual(new Set(['s1']));
  });
});
