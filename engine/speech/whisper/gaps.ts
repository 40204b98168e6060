/** Whisper sometimes stops early, skips a sentence or loops. What it missed is heard again. */
import { foldWord } from '#core/transcript/text.ts';
import { sum } from '../numbers.ts';
import { lengthOf, spansBetween, ticks } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';
import { bestCut } from '../signal/pauses.ts';
import type { Tape } from '../signal/tape.ts';
import type { TapeWord } from '../words/tape-word.ts';
import type { WrittenPassage } from './write-down.ts';

/** A breath, a cough or an "um" makes less sound than this. */
const LEAST_SOUND = ticks(1500);
const SHORTEST_HALVED = ticks(6000);
/** A word that both sides of a cut claim lies this close to it. */
const SEAM = ticks(300);

function halve(tape: Tape, span: Span): Span[] {
  if (lengthOf(span) < SHORTEST_HALVED) return [span];
  const third = Math.round(lengthOf(span) / 3);
  const cut = bestCut(tape.cutCosts, { start: span.start + third, end: span.end - third });
  return spansBetween([span.start, cut, span.end]);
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
  }));
  // A translation has its own order of words, so gaps between them mean nothing.
  const telling = isTranslated ? gaps.slice(isFinished ? gaps.length : -1) : gaps;
  const sounding = telling.filter(
    ({ start, end }) => sum(tape.activity.subarray(start, end)) >= LEAST_SOUND,
  );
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
