/** A model sometimes stops early, skips a sentence or loops, and so leaves sound with no words. */
import { sum } from '../numbers.ts';
import { lengthOf, spansBetween, ticks } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';
import { bestCut } from '../signal/pauses.ts';
import type { Tape } from '../signal/tape.ts';
import { spokenLetters } from '../words/spoken-length.ts';
import type { TapeWord } from '../words/tape-word.ts';
import type { WrittenPassage } from '../words/written-passage.ts';

/** A breath, a cough or an "um" makes less sound than this. */
const LEAST_SOUND = ticks(1500);
const SHORTEST_HALVED = ticks(6000);
/** How long a letter takes to say, as a rule. */
const USUAL_LETTER = ticks(60);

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
