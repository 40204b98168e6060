export interface Spacing {
  /** From one start to the next, where that moves none too far. */
  wantedMs: number;
  /** From one start to the next, however far that moves them. */
  leastMs: number;
  /** The last start keeps its distance from this time, as from another start. */
  closeMs: number;
}

/**
 * How far a cue may come from its first word so that it, or a neighbour, can be read. It is as
 * early as the BBC's guidelines allow, and less late.
 */
const MAX_SHIFT_MS = 1500;

/** What is left of the spacing each time that a crowd proves too dense for it. */
const SQUEEZE = 0.85;

/** Starts that were too close together, and now stand evenly spaced from `atMs`. */
interface Crowd {
  from: number;
  count: number;
  /** Where the crowd would stand to move its starts least, were the media endless. */
  idealMs: number;
  atMs: number;
}

/** Moves the cues' starts, which are in order, as little as it takes to give each cue its time. */
export function spaceOut(starts: readonly number[], spacing: Spacing): number[] {
  const { leastMs, closeMs } = spacing;
  let earliestMs = 0;
  return spreadCrowds(starts, spacing).map((startMs, index) => {
    const latestMs = closeMs - (starts.length - index) * leastMs;
    const atMs = Math.max(earliestMs, Math.min(startMs, latestMs));
    earliestMs = atMs + leastMs;
    return atMs;
  });
}

function spreadCrowds(starts: readonly number[], spacing: Spacing): readonly number[] {
  const { wantedMs, leastMs, closeMs } = spacing;
  if (wantedMs <= leastMs) return starts;

  return crowdsOf(starts, spacing).flatMap(({ from, count, atMs }) => {
    const members = starts.slice(from, from + count);
    const placeOf = (index: number): number => atMs + index * wantedMs;
    const fits =
      placeOf(count) <= closeMs &&
      members.every((startMs, index) => Math.abs(placeOf(index) - startMs) <= MAX_SHIFT_MS);
    return fits
      ? members.map((_, index) => placeOf(index))
      : spreadCrowds(members, { ...spacing, wantedMs: Math.floor(wantedMs * SQUEEZE) });
  });
}

/** Isotonic regression by pooling adjacent violators: a crowd that runs into another joins it. */
function crowdsOf(starts: readonly number[], { wantedMs, closeMs }: Spacing): Crowd[] {
  const crowdAt = (from: number, count: number, idealMs: number): Crowd => {
    const atMs = Math.max(0, Math.min(Math.round(idealMs), closeMs - count * wantedMs));
    return { from, count, idealMs, atMs };
  };

  const crowds: Crowd[] = [];
  for (const [index, startMs] of starts.entries()) {
    let crowd = crowdAt(index, 1, startMs);
    for (let before = crowds.at(-1); before; before = crowds.at(-1)) {
      const roomMs = before.count * wantedMs;
      if (before.atMs + roomMs <= crowd.atMs) break;
      const count = before.count + crowd.count;
      const totalMs = before.idealMs * before.count + (crowd.idealMs - roomMs) * crowd.count;
      crowd = crowdAt(before.from, count, totalMs / count);
      crowds.pop();
    }
    crowds.push(crowd);
  }
  return crowds;
}
