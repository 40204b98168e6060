import { argMax, at } from '../numbers.ts';
import { lengthOf, smooth, ticks } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';
import type { SpelledWord } from '../words/spell-words.ts';
import { spokenLetters } from '../words/spoken-length.ts';

/** The decoder listens about this far ahead of the token that it chooses. */
const LEAD = ticks(50);
const BLUR = ticks(30);
/** Punctuation is chosen while listening to the end of its word, and to the pause after it. */
const PUNCTUATION_SHARE = 0.6;
/** Further than this from its word, it is listening for the next one, or to music. */
const PUNCTUATION_REACH = ticks(600);
/** The letters in a usual token. A longer one takes longer to say, yet gets no more attention. */
const USUAL_LETTERS = 4;

/** A stretch of the audio that is either one token of a word, or a pause between words. */
export type State = { word: number; claim: Float32Array } | 'pause';

/** Attention to merged frames, spread over the ticks that each stands for. */
function overTicks(attention: Float32Array, frameSpans: Span[], length: number): Float32Array {
  const spread = new Float32Array(length);
  for (const [index, frame] of frameSpans.entries()) {
    const start = index === 0 ? 0 : frame.start + LEAD;
    spread.fill(at(attention, index) / lengthOf(frame), start, frame.end + LEAD);
  }
  return smooth(spread, BLUR);
}

/**
 * The words' tokens in order, with a pause before, between and after the words. Each token has a
 * claim on each of `length` ticks, from the attention with which it was chosen.
 */
export function wordStates(
  words: readonly SpelledWord[],
  { attention, frameSpans }: { attention: Float32Array[]; frameSpans: Span[] },
  length: number,
): State[] {
  const rows = attention.map((row) => overTicks(row, frameSpans, length));
  const states: State[] = ['pause'];
  for (const [word, { text, from, to }] of words.entries()) {
    const first = Math.floor(from);
    const own = rows.slice(first, Math.max(Math.ceil(to), first + 1));
    const trailing = rows.slice(first + own.length, Math.floor(words[word + 1]?.from ?? Infinity));
    const weight = Math.sqrt(spokenLetters(text) / own.length / USUAL_LETTERS);

    for (const row of own) {
      const claim = row.map((value) => weight * value);
      const reach = Math.min(argMax(row) + PUNCTUATION_REACH, length);
      for (const mark of row === own.at(-1) ? trailing : []) {
        for (let tick = 0; tick < reach; tick++) {
          claim[tick] = at(claim, tick) + weight * PUNCTUATION_SHARE * at(mark, tick);
        }
      }
      states.push({ word, claim });
    }
    states.push('pause');
  }
  return states;
}
