/**
 * Times words by the likeliest path through their tokens, a tick at a time. Unlike plain time
 * warping, the path may rest between words, so no word is stretched over a pause or over music.
 */
import { at } from '../numbers.ts';
import { smooth, ticks } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';
import { wordStates } from './word-states.ts';
import type { State } from './word-states.ts';
import type { SpelledWord } from '../words/spell-words.ts';

/** Where all the tokens' claims on a tick add up to less than this, it is mostly unclaimed. */
const FAINT_CLAIM = 0.015;
/** A token can always have a tick, as if it had this share of the claims. */
const LEAST_SHARE = 0.03;

// Scores are log-probabilities.
const PAUSE_SCORE = -2.5;
const PAUSE_OPENING_COST = 3;
const SILENT_TOKEN_COST = 2;
/** Words tend to meet where the level dips. */
const SCORE_A_DB_OF_DIP = 0.2;

export interface Heard {
  /** For each token and the end, the attention to each frame. */
  attention: Float32Array[];
  frameSpans: Span[];
  activity: Float32Array;
  levels: Float32Array;
}

function totalClaims(states: readonly State[], length: number): Float32Array {
  const totals = new Float32Array(length).fill(FAINT_CLAIM);
  for (const state of states) {
    if (state === 'pause') continue;
    for (let tick = 0; tick < length; tick++)
      totals[tick] = at(totals, tick) + at(state.claim, tick);
  }
  return totals;
}

/** Viterbi's algorithm: the state of each tick. */
function bestPath(states: readonly State[], { activity, levels }: Heard): number[] {
  const totals = totalClaims(states, activity.length);
  const [around, here] = [smooth(levels, ticks(100)), smooth(levels, 1)];
  const last = states.length - 1;

  // `scores` is offset by two, so that every state has two before it.
  const scores = new Float32Array(states.length + 2).fill(-Infinity);
  scores[2] = 0;
  const steps = Array.from(activity, (active, tick) => {
    const dip = SCORE_A_DB_OF_DIP * (at(around, tick) - at(here, tick));
    const stepsBack = new Uint8Array(states.length);
    for (let index = last; index >= 0; index--) {
      const state = states[index] ?? 'pause';
      const opening = state === 'pause' && index < last ? PAUSE_OPENING_COST : 0;
      const stay = at(scores, index + 2);
      const advance = at(scores, index + 1) - opening;
      const skipPause = states[index - 1] === 'pause' ? at(scores, index) + dip : -Infinity;
      const best = Math.max(stay, advance, skipPause);
      if (best !== stay) stepsBack[index] = best === advance ? 1 : 2;

      const fit =
        state === 'pause'
          ? PAUSE_SCORE
          : Math.log(at(state.claim, tick) / at(totals, tick) + LEAST_SHARE) -
            SILENT_TOKEN_COST * (1 - active);
      scores[index + 2] = best + fit;
    }
    return stepsBack;
  });

  let index = at(scores, last + 2) >= at(scores, last + 1) ? last : last - 1;
  const backwards = steps.toReversed().map((stepsBack) => {
    const current = index;
    index -= stepsBack[index] ?? 0;
    return current;
  });
  return backwards.reverse();
}

/** Each word's ticks in its window. With more tokens than ticks, words are left out. */
export function alignWords(words: readonly SpelledWord[], heard: Heard): (Span | undefined)[] {
  const states = wordStates(words, heard, heard.activity.length);
  const spans = words.map((): Span | undefined => undefined);
  for (const [tick, index] of bestPath(states, heard).entries()) {
    const state = states[index] ?? 'pause';
    if (state === 'pause') continue;
    spans[state.word] = { start: spans[state.word]?.start ?? tick, end: tick + 1 };
  }
  return spans;
}
