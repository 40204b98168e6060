import { z } from 'zod';
import { Count } from '#core/records/common.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { getItem } from './table.ts';
import { type Change, changeItem, type VersionedItem } from './versioned.ts';

export const Amounts = z.object({
  stored_bytes: Count,
  reserved_bytes: Count,
  transcriptions: Count,
  transcribed_ms: Count,
});
export type Amounts = z.infer<typeof Amounts>;

export const NOTHING: Amounts = {
  stored_bytes: 0,
  reserved_bytes: 0,
  transcriptions: 0,
  transcribed_ms: 0,
};

/** What one transcription adds to its owner's totals, as of a version of its record. */
export const CountedAmounts = z.object({ amounts: Amounts, as_of: Count });
export type CountedAmounts = z.infer<typeof CountedAmounts>;

const Totals = z.object({
  amounts: Amounts,
  /** Shares that `amounts` includes but that their records don't yet know to be counted. */
  in_flight: z.record(z.string(), CountedAmounts),
  version: Count,
});
export type Totals = z.infer<typeof Totals>;

function totalsItem(userId: string): VersionedItem<Totals> & { initial: Totals } {
  return {
    place: { table: 'USERS_TABLE', pk: userId, sk: 'totals' },
    schema: Totals,
    initial: { amounts: NOTHING, in_flight: {}, version: 0 },
  };
}

export async function getTotals(runtime: Runtime, userId: string): Promise<Amounts> {
  return (await getItem(runtime, totalsItem(userId).place, Totals))?.amounts ?? NOTHING;
}

export function changeTotals(
  runtime: Runtime,
  userId: string,
  change: Change<Totals>,
): Promise<Totals> {
  return changeItem(runtime, totalsItem(userId), change);
}
