import { at, range } from '../numbers.ts';
import { ticks } from './levels.ts';
import type { Span } from './levels.ts';
import { bestCut } from './pauses.ts';

/** Whisper takes 30 s, but where no padding shows it the end, it often stops after a few words. */
const WINDOW_TICKS = ticks(29_000);

/** Each stretch of this length offers its best place for a cut. */
const OFFER_EVERY = ticks(250);
/** A window's price, in the units of a cut's: one more is worth it to avoid cutting a word. */
const WINDOW_COST = 30;

interface Plan {
  end: number;
  cost: number;
  before?: Plan;
}

/** Divides a tape into windows that Whisper can hear whole: few of them, and cut at pauses. */
export function planWindows(cutCosts: Float32Array): Span[] {
  const { length } = cutCosts;
  if (length === 0) return [];
  const offers = range(Math.floor(length / OFFER_EVERY) - 1).map((index) => {
    const start = (index + 1) * OFFER_EVERY;
    return bestCut(cutCosts, { start, end: start + OFFER_EVERY });
  });

  const plans: Plan[] = [{ end: 0, cost: 0 }];
  for (const end of [...offers, length]) {
    const before = plans
      .filter((plan) => end - plan.end <= WINDOW_TICKS)
      .reduce((best, plan) => (plan.cost < best.cost ? plan : best));
    const harm = end === length ? 0 : at(cutCosts, end) ** 2 / 20;
    plans.push({ end, before, cost: before.cost + WINDOW_COST + harm });
  }

  const windows: Span[] = [];
  for (let plan = plans.at(-1); plan?.before; plan = plan.before) {
    windows.unshift({ start: plan.before.end, end: plan.end });
  }
  return windows;
}
