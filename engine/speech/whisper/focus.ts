import { at } from '../numbers.ts';
import { ticks } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';

/** About the length of a word. */
const REACH = ticks(500);

/** Where in the audio the decoder listened hardest as it chose a token. */
export interface Focus {
  tick: number;
  /** The attention that fell there: near a half for a token that was heard, less for a guess. */
  share: number;
}

/** `length` is that of the audio. Attention to the padding after it is the decoder idling. */
export function focusOf(
  attention: Float32Array,
  frameSpans: readonly Span[],
  length: number,
): Focus {
  let best: Focus = { tick: 0, share: 0 };
  let share = 0;
  let first = 0;
  for (const [last, { end }] of frameSpans.entries()) {
    if (end > length) break;
    share += at(attention, last);
    while ((frameSpans[first]?.start ?? end) < end - REACH) share -= at(attention, first++);
    if (share > best.share) best = { tick: end - REACH / 2, share };
  }
  return best;
}
