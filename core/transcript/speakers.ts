import type { HeardWord, Speaker } from './model.ts';

/** Replaces whatever labels the words have with the ids `s1`, `s2`… by first appearance. */
export function numberSpeakers<W extends HeardWord>(words: readonly W[]): W[] {
  const ids = speakerIds(words);
  return words.map((word) =>
    word.speaker === undefined ? word : { ...word, speaker: ids.get(word.speaker) },
  );
}

/** The id that `numberSpeakers` gives to each label. */
export function speakerIds(words: readonly Pick<HeardWord, 'speaker'>[]): Map<string, string> {
  const labels = new Set(words.flatMap((word) => word.speaker ?? []));
  return new Map([...labels].map((label, index) => [label, `s${index + 1}`]));
}

/** Whether someone has given it a name, in place of one such as "Speaker 2". */
export function isNamed({ name }: Speaker): boolean {
  return !/^Speaker \d+$/.test(name);
}

/** Always the same list, so that nothing is drawn again for it. */
const NOBODY: Speaker[] = [];

/** The speakers whose labels tell a reader something: none, if one with no name says every word. */
export function shownSpeakers(transcript: {
  speakers: Speaker[];
  words: readonly Pick<HeardWord, 'speaker'>[];
}): Speaker[] {
  const { speakers, words } = transcript;
  const isLone = ({ id }: Speaker): boolean => words.every(({ speaker }) => speaker === id);
  return speakers.length === 1 && speakers.every((only) => !isNamed(only) && isLone(only))
    ? NOBODY
    : speakers;
}
