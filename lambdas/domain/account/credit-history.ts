import { toCsv } from '#core/formats/csv.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { entriesOf } from '../../store/ledger.ts';
import { collect } from '../../store/table.ts';

const COLUMNS = ['at', 'day', 'kind', 'credits', 'description', 'transcription_id'] as const;

export async function creditHistoryCsv(runtime: Runtime, userId: string): Promise<Uint8Array> {
  const entries = await collect(entriesOf(runtime, userId));
  const rows = entries.map((entry) => COLUMNS.map((column) => entry[column] ?? ''));
  return new TextEncoder().encode(toCsv([[...COLUMNS], ...rows]));
}
