import { ticks } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';

/** The guide's share in a time. Two models err in different ways, so a blend beats either. */
const GUIDE_SHARE = 0.7;
/** Further than this from the writer's time, the guide has lost its place. */
const FURTHEST = ticks(600);

function blend(own: number, guided: number): number {
  if (Math.abs(own - guided) > FURTHEST) return own;
  return Math.round(GUIDE_SHARE * guided + (1 - GUIDE_SHARE) * own);
}

/** Moves each word towards where the guide heard it. */
export function blendTimes<Word extends Span>(
  words: readonly Word[],
  guided: readonly (Span | undefined)[],
): Word[] {
  return words.map((word, index) => {
    const time = guided[index] ?? word;
    const [start, end] = [blend(word.start, time.start), blend(word.end, time.end)];
    return start < end ? { ...word, start, end } : word;
  });
}
