import { describe, expect, it } from 'vitest';
import { labelSpeakers } from '#engine/speech/speakers/label-speakers.ts';
import { madeUpConversation } from '#test/support/made-up-voices.ts';

const speakersOf = (words: { speaker?: string }[]) => words.map(({ speaker }) => speaker);
/** The labels that are right, when people first speak in the order of their numbers. */
const rightLabels = (words: { speaker?: string }[]) =>
  words.map(({ speaker }) => speaker?.replace('p', 's'));

describe('speakers', () => {
  const { words, voices } = madeUpConversation([
    [1, 12],
    [2, 8],
    [1, 6],
    [3, 14],
    [2, 10],
  ]);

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
