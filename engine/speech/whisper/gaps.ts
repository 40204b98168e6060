/** Whisper sometimes stops early, skips a sentence or loops. What it missed is heard again. */
import { foldWord } from '#core/transcript/text.ts';
import { range, sum } from '../numbers.ts';
import { lengthOf, spansBetween, ticks } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';
import { bestCut } from '../signal/pauses.ts';
import type { Tape } from '../signal/tape.ts';
import { spokenLetters } from '../words/spoken-length.ts';
import type { TapeWord } from '../words/tape-word.ts';
import type { WrittenPassage } from './write-down.ts';

/** A breath, a cough or an "um" makes less sound than this. */
const LEAST_SOUND = ticks(1500);
const SHORTEST_HALVED = ticks(6000);
/** A word that both sides of a cut claim lies this close to it. */
const SEAM = ticks(300);
/** How long a letter takes to say: as a rule, and at a speed that nobody keeps up. */
const USUAL_LETTER = ticks(60);
const SQUEEZED_LETTER = ticks(30);

function halve(tape: Tape, span: Span): Span[] {
  if (lengthOf(span) < SHORTEST_HALVED) return [span];
  const third = Math.round(lengthOf(span) / 3);
  const cut = bestCut(tape.cutCosts, { start: span.start + third, end: span.end - third });
  return spansBetween([span.start, cut, span.end]);
}

/** A number is written at a stroke and slow to say, so part of its sound may lie outside it. */
function overhangOf(word: TapeWord | undefined): number {
  if (!word || !/\d/.test(word.text)) return 0;
  return Math.max(spokenLetters(word.text) * USUAL_LETTER - lengthOf(word), 0);
}

/** The stretches of a passage that have sound but no words. */
export function findGaps(tape: Tape, passage: WrittenPassage, isTranslated: boolean): Span[] {
  const { span, words, soundsLikeSpeech, isFinished } = passage;
  // The same audio would give the same nothing.
  if (words.length === 0) {
    return soundsLikeSpeech && lengthOf(span) >= SHORTEST_HALVED ? halve(tape, span) : [];
  }

  const gaps = [...words, undefined].map((word, index) => ({
    start: words[index - 1]?.end ?? span.start,
    end: word?.start ?? span.end,
    overhang: overhangOf(words[index - 1]) + overhangOf(word),
  }));
  // A translation has its own order of words, so gaps between them mean nothing.
  const telling = isTranslated ? gaps.slice(isFinished ? gaps.length : -1) : gaps;
  const sounding = telling
    .filter(
      ({ start, end, overhang }) =>
        sum(tape.activity.subarray(start, end)) >= LEAST_SOUND + overhang,
    )
    .map(({ start, end }) => ({ start, end }));
  // What made Whisper loop would do so again, unless there is less of it.
  return isFinished ? sounding : sounding.flatMap((gap) => halve(tape, gap));
}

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
