import { expect, it } from 'vitest';
import { thin } from '#lambdas/domain/revisions/thinning.ts';

/** Saves at these minutes, thinning after each, and gives the minutes of those that are left. */
function keptAfter(minutes: number[], limit: number, sources: Record<number, string> = {}) {
  let revisions = [];
  for (const minute of minutes) {
    const created_at = new Date(minute * 60_000).toISOString();
    const source = sources[minute] ?? 'edit';
    revisions = thin([...revisions, { revision: minute, source, created_at }], limit);
  }
  return revisions.map(({ revision }) => revision);
}

const range = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, index) => from + index);

it('keeps the first, the latest eight, and the last of each ten minutes', () => {
  expect(keptAfter(range(0, 40), 50, { 0: 'recogniser' })).toEqual([
    0,
    9,
    19,
    29,
    ...range(32, 40),
  ]);
});

it('keeps the work that a new recognition replaced', () => {
  expect(keptAfter(range(0, 15), 50, { 0: 'recogniser', 4: 'recogniser' }).slice(0, 3)).toEqual([
    0, 3, 4,
  ]);
});

it('stays within its limit, and then prefers the end of a sitting', () => {
  const kept = keptAfter([...range(0, 95), ...range(2000, 2600)], 10, { 0: 'recogniser' });
  expect(kept).toHaveLength(11);
  expect(kept).toEqual(expect.arrayContaining([0, 94]));
});
