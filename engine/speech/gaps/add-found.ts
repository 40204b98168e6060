import { foldWord } from '#core/transcript/text.ts';
import { range, sum } from '../numbers.ts';
import { lengthOf, ticks } from '../signal/levels.ts';
import { spokenLetters } from '../words/spoken-length.ts';
import type { TapeWord } from '../words/tape-word.ts';
import type { WrittenPassage } from '../words/written-passage.ts';

/** A word that both sides of a cut claim lies this close to it. */
const SEAM = ticks(300);
/** Nobody keeps up a speed of one letter in this time. */
const SQUEEZED_LETTER = ticks(30);

/** The words found in a gap, less any at its edges that were already written. */
export function withoutEchoes(found: readonly TapeWord[], known: readonly TapeWord[]): TapeWord[] {
  const isEcho = (word: TapeWord): boolean =>
    known.some(
      (other) =>
        other.start < word.end + SEAM &&
        word.start < other.end + SEAM &&
        foldWord(other.text) === foldWord(word.text),
    );
  return found.filter((word) => !isEcho(word));
}

function isSqueezed(words: readonly TapeWord[]): boolean {
  const letters = sum(words.map(({ text }) => spokenLetters(text)));
  return sum(words.map(lengthOf)) < letters * SQUEEZED_LETTER;
}

/**
 * The known words that made a gap by being put beside their sound, and have been found in it.
 * They have too little time to have been said, which sets them apart from a real repetition.
 */
export function misplacedBeside(gap: WrittenPassage, known: readonly TapeWord[]): TapeWord[] {
  const spell = (words: readonly TapeWord[]): string =>
    ` ${words.map(({ text }) => foldWord(text)).join(' ')} `;
  const found = spell(gap.words);
  const ordered = known.toSorted((a, b) => a.start - b.start);
  const before = ordered.filter(({ end }) => end <= gap.span.start);
  const after = ordered.filter(({ start }) => start >= gap.span.end);

  const sides = [
    range(gap.words.length).map((last) => before.slice(-1 - last)),
    range(gap.words.length).map((last) => after.slice(0, last + 1)),
  ];
  return sides.flatMap(
    (runs) => runs.findLast((run) => found.includes(spell(run)) && isSqueezed(run)) ?? [],
  );
}

/** Adds what was found in gaps, so that no word stands twice. */
export function addFound(
  passages: readonly WrittenPassage[],
  found: readonly WrittenPassage[],
): WrittenPassage[] {
  const written = passages.flatMap(({ words }) => words);
  const misplaced = new Set(found.flatMap((gap) => misplacedBeside(gap, written)));
  const isInPlace = (word: TapeWord): boolean => !misplaced.has(word);
  const known = written.filter(isInPlace);
  return [
    ...passages.map((some) => ({ ...some, words: some.words.filter(isInPlace) })),
    ...found.map((some) => ({ ...some, words: withoutEchoes(some.words, known) })),
  ];
}
