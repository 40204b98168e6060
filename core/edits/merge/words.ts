import type { Transcript, Word, WordId } from '../../transcript/model.ts';
import { freshIds } from '../../transcript/positions.ts';
import { isStyled, styleCarriedTo, withStyleFields } from '../../transcript/styles.ts';
import { isSame } from '../edits-between.ts';
import { eachVersion, opposite } from './sides.ts';
import type { Settle, Side, Versions } from './sides.ts';
import { isBetweenWords, readAlike, shiftsOf, slotsOf } from './slots.ts';
import { mergeWordSpeakers } from './speakers.ts';
import { mergeText } from './text.ts';

export interface MergedWords {
  words: Word[];
  /** For each of them, its id in the versions that have it. */
  origins: Versions<WordId | undefined>[];
  /** Set if both sides moved the same words: whose times stand. */
  timedBy?: Side;
}

function showShift(ms: number): string {
  return `Moved ${Math.abs(ms) / 1000} s ${ms < 0 ? 'earlier' : 'later'}`;
}

/** Both sides gave their new words the ids that came next. Theirs are on the server, and stay. */
function withOwnIds({ words, origins }: MergedWords): Word[] {
  const isTheirs = (position: number): boolean => origins[position]?.theirs !== undefined;
  const taken = new Set(words.flatMap(({ id }, position) => (isTheirs(position) ? id : [])));
  const newId = freshIds(words);
  return words.map((word, position) =>
    !isTheirs(position) && taken.has(word.id) ? { ...word, id: newId() } : word,
  );
}

/** Words from the two sides may have been typed into the same silence. */
function oneAfterAnother(words: readonly Word[]): Word[] {
  let earliestMs = 0;
  return words.map((word) => {
    const startMs = Math.max(word.startMs, earliestMs);
    earliestMs = Math.max(word.endMs, startMs);
    return startMs === word.startMs ? word : { ...word, startMs, endMs: earliestMs };
  });
}

/** A word takes the style that the other side gave it, unless its own side has given it one too. */
function withMergedStyle(word: Word, base: Word | undefined, other: Word | undefined): Word {
  if (!base || !other || ![word, base, other].some(isStyled)) return word;
  const isRestyled = (now: Word): boolean =>
    !isSame(styleCarriedTo(now.text, now), styleCarriedTo(now.text, base));
  if (isRestyled(word) || !isRestyled(other)) return word;
  return withStyleFields(word, styleCarriedTo(word.text, other));
}

/** Merges each word's text, style, time and speaker apart from one another. */
export function mergeWords(versions: Versions<Transcript>, settle: Settle): MergedWords {
  const slots = eachVersion((version) => slotsOf(versions.base.words, versions[version].words));
  const shifts = eachVersion((version) => shiftsOf(slots.base, slots[version]));
  const authors = mergeText(slots, settle);
  const speakerOf = mergeWordSpeakers(versions, slots, settle);
  const merged: MergedWords = { words: [], origins: [] };

  /** How far one side's words have to move, to follow the other side's times. */
  function distanceFor(side: Side, slot: number): number {
    const shiftOf = (some: Side): number => shifts[some][slot] ?? 0;
    const distance = shiftOf(opposite(side)) - shiftOf(side);
    if (distance === 0 || shiftOf(opposite(side)) === 0) return 0;
    if (shiftOf(side) === 0) return distance;
    merged.timedBy ??= settle({
      key: 'word times',
      subject: 'The times of the words',
      mine: showShift(shiftOf('mine')),
      theirs: showShift(shiftOf('theirs')),
    });
    return merged.timedBy === side ? 0 : distance;
  }

  for (const slot of slots.base.keys()) {
    const isAsBase = isSame(slots.mine[slot], slots.base[slot]);
    const side = authors.get(slot) ?? (isAsBase ? 'theirs' : 'mine');
    const own = slots[side][slot] ?? [];
    for (const [index, word] of own.entries()) {
      const origin = eachVersion((version) => {
        const others = slots[version][slot];
        return isBetweenWords(slot) && !readAlike(others, own) ? undefined : others?.[index]?.id;
      });
      const distance = distanceFor(side, slot);
      const speaker = speakerOf(word, side, slot);
      merged.origins.push(origin);
      merged.words.push({
        ...withMergedStyle(word, slots.base[slot]?.[0], slots[opposite(side)][slot]?.[0]),
        id: origin.theirs ?? word.id,
        startMs: word.startMs + distance,
        endMs: word.endMs + distance,
        ...(speaker !== undefined && { speaker }),
      });
    }
  }
  return { ...merged, words: oneAfterAnother(withOwnIds(merged)) };
}
