/**
 * Lines a version's words up with the base's. Slot 2n + 1 holds what became of the base's word n,
 * and the even slots hold whatever was added between.
 */
import type { Word } from '../../transcript/model.ts';
import { positionOf } from '../../transcript/positions.ts';
import { indicesInOrder } from '../../transcript/rising.ts';

export type Slots = Word[][];

export function isBetweenWords(slot: number): boolean {
  return slot % 2 === 0;
}

export function slotsOf(base: readonly Word[], words: readonly Word[]): Slots {
  const slots: Slots = Array.from({ length: 2 * base.length + 1 }, () => []);
  const positions = words.map(({ id }) => positionOf(base, id));
  // The id of a deleted word can come up again, in another place.
  const kept = indicesInOrder(positions);
  let gap = 0;
  for (const [index, word] of words.entries()) {
    if (kept.has(index)) gap = 2 * (positions[index] ?? 0) + 2;
    slots[kept.has(index) ? gap - 1 : gap]?.push(word);
  }
  return slots;
}

export function readAlike(a: readonly Word[] = [], b: readonly Word[] = []): boolean {
  return (
    a.length === b.length &&
    a.every(({ text, spaceBefore }, i) => text === b[i]?.text && spaceBefore === b[i].spaceBefore)
  );
}

/** For each slot, how far a version has moved it in time, going by the last word not retyped. */
export function shiftsOf(base: Slots, slots: Slots): number[] {
  const own = slots.map((words, slot) => {
    const [before, after] = [base[slot]?.[0], words[0]];
    if (!before || !after || !readAlike(base[slot], words)) return undefined;
    return after.startMs - before.startMs;
  });
  let latest = own.find((shift) => shift !== undefined) ?? 0;
  return own.map((shift) => (latest = shift ?? latest));
}
