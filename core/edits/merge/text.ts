import { lastOf, splitIntoRuns } from '../../transcript/runs.ts';
import type { Run } from '../../transcript/runs.ts';
import { joinWords } from '../../transcript/text.ts';
import { opposite } from './sides.ts';
import type { Clash, Settle, Side, Versions } from './sides.ts';
import { isBetweenWords, readAlike } from './slots.ts';
import type { Slots } from './slots.ts';

/** A clash is shown with three words on either side. */
const CONTEXT_SLOTS = 6;

function describe(slots: Versions<Slots>, passage: Run<number>): Clash {
  const [from, to] = [passage[0], lastOf(passage) + 1];
  const around = (side: Side): string =>
    joinWords(slots[side].slice(Math.max(from - CONTEXT_SLOTS, 0), to + CONTEXT_SLOTS).flat());
  return {
    key: `text ${from}`,
    subject: 'Text',
    atMs: (slots.base[from] ?? []).concat(...slots.base.slice(from + 1, from + 2))[0]?.startMs,
    mine: around('mine'),
    theirs: around('theirs'),
  };
}

/** For each slot that either side has retyped, whose text it gets. */
export function mergeText(slots: Versions<Slots>, settle: Settle): Map<number, Side> {
  const hasRetyped = (side: Side, slot: number): boolean =>
    !readAlike(slots[side][slot], slots.base[slot]);
  const hasDeletedAround = (side: Side, slot: number): boolean =>
    [slot - 1, slot, slot + 1].every((near) => slots[side][near]?.length === 0);
  const clashes = (slot: number): boolean => {
    if (readAlike(slots.mine[slot], slots.theirs[slot])) return false;
    const side = hasRetyped('mine', slot) ? 'mine' : 'theirs';
    const other = opposite(side);
    return hasRetyped(other, slot) || (isBetweenWords(slot) && hasDeletedAround(other, slot));
  };

  const retyped = [...slots.base.keys()].filter(
    (slot) => hasRetyped('mine', slot) || hasRetyped('theirs', slot),
  );
  // Half of one side's phrase and half of the other's would say what neither meant.
  const passages = splitIntoRuns(
    retyped,
    (previous, slot) => slot - previous > (isBetweenWords(slot) ? 1 : 2),
  );
  return new Map(
    passages.flatMap((passage) => {
      const winner = passage.some(clashes) ? settle(describe(slots, passage)) : undefined;
      return passage.map((slot) => {
        const author = hasRetyped('theirs', slot) ? 'theirs' : 'mine';
        return [slot, winner ?? author] as const;
      });
    }),
  );
}
