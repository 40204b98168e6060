import type { Speaker, Transcript, Word } from '../../transcript/model.ts';
import { positionOf } from '../../transcript/positions.ts';
import { splitIntoRuns } from '../../transcript/runs.ts';
import { joinWords } from '../../transcript/text.ts';
import { unusedId, unusedName } from '../names.ts';
import { eachVersion, leadingSide, mergeValue } from './sides.ts';
import type { Settle, Side, Versions } from './sides.ts';
import { isBetweenWords } from './slots.ts';
import type { Slots } from './slots.ts';

function find({ speakers }: Transcript, id: string | undefined): Speaker | undefined {
  return speakers.find((speaker) => speaker.id === id);
}

/** Both sides give a new speaker the id that comes next. Mine gets another, if it is someone else. */
export function withOwnSpeakers({ base, mine, theirs }: Versions<Transcript>): Transcript {
  const isAlsoTheirs = (word: Word): boolean =>
    theirs.words[positionOf(theirs.words, word.id)]?.speaker === word.speaker;
  const namesakes = mine.speakers.filter(
    ({ id }) =>
      !find(base, id) &&
      find(theirs, id) &&
      !mine.words.some((word) => word.speaker === id && isAlsoTheirs(word)),
  );
  return namesakes.reduce((transcript, old) => {
    const all = [...transcript.speakers, ...theirs.speakers.filter(({ id }) => !find(mine, id))];
    const id = unusedId('s', all);
    const name = old.name === find(theirs, old.id)?.name ? unusedName('Speaker', all) : old.name;
    return {
      ...transcript,
      speakers: transcript.speakers.map((each) => (each === old ? { id, name } : each)),
      words: transcript.words.map((word) =>
        word.speaker === old.id ? { ...word, speaker: id } : word,
      ),
    };
  }, mine);
}

/** Gives the speaker of a word that is taken from one side's slot. */
export function mergeWordSpeakers(
  versions: Versions<Transcript>,
  slots: Versions<Slots>,
  settle: Settle,
): (word: Word, side: Side, slot: number) => string | undefined {
  const speakersAt = (slot: number): Versions<string | undefined> =>
    eachVersion((version) => (slots[version][slot]?.[0] ?? slots.base[slot]?.[0])?.speaker);

  const clashing = [...slots.base.keys()].filter(
    (slot) => !isBetweenWords(slot) && !leadingSide(speakersAt(slot)),
  );
  const winners = new Map(
    splitIntoRuns(clashing, (previous, slot) => slot > previous + 2).flatMap((run) => {
      const words = run.flatMap((slot) => slots.base[slot] ?? []);
      const show = (side: Side): string =>
        `${find(versions[side], speakersAt(run[0])[side])?.name ?? 'Nobody'}: ${joinWords(words)}`;
      const winner = settle({
        key: `speaker ${run[0]}`,
        subject: 'Who speaks',
        atMs: words[0]?.startMs,
        mine: show('mine'),
        theirs: show('theirs'),
      });
      return run.map((slot) => [slot, winner] as const);
    }),
  );

  return (word, side, slot) => {
    // An added word goes with the neighbour whose speaker it was given.
    const anchor = isBetweenWords(slot)
      ? [slot - 1, slot + 1].find((near) =>
          slots[side][near]?.some(({ speaker }) => speaker === word.speaker),
        )
      : slot;
    if (anchor === undefined) return word.speaker;
    const speakers = speakersAt(anchor);
    return speakers[leadingSide(speakers) ?? winners.get(anchor) ?? side];
  };
}

/** A speaker that one side has removed stays only if some of the merged words are theirs. */
export function mergeSpeakerList(
  versions: Versions<Transcript>,
  words: readonly Word[],
  settle: Settle,
): Speaker[] {
  const heard = new Set(words.map(({ speaker }) => speaker));
  const first = leadingSide(eachVersion((version) => versions[version].speakers)) ?? 'theirs';
  const listed = [first, 'mine', 'theirs'] as const;
  const ids = new Set(listed.flatMap((side) => versions[side].speakers.map(({ id }) => id)));

  return [...ids].flatMap((id) => {
    const own = eachVersion((version) => find(versions[version], id)?.name);
    if (own.base && !(own.mine && own.theirs) && !heard.has(id)) return [];
    const names = eachVersion((version) => own[version] ?? own.base ?? '');
    const asked = { key: `name ${id}`, subject: 'Speaker’s name', show: String };
    return { id, name: mergeValue(names, settle, asked) };
  });
}
