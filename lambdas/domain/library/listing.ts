import type { FileOrder, Filter } from '#core/api/selection.ts';
import { compareNames } from '#core/records/name-order.ts';
import { fold } from '#core/search/fold.ts';
import { nameSearch } from '#core/search/names.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import {
  isListed,
  listedRange,
  listedRows,
  type Listing,
  type ListRow,
  sortKeysOf,
} from '../../store/listing.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { getRecords, MOST_RECORDS_AT_ONCE } from '../../store/transcriptions.ts';
import type { Standing } from '../access/gate.ts';
import { exists } from '../transcription/find.ts';

/** What a request's filter asks for, in a workspace that has been opened. */
export function listingFor(
  { workspace }: Standing,
  { folderId, tags = '', search = '', state, marked }: Filter,
): Listing {
  return {
    ...workspace,
    folder: folderId,
    state,
    onlyMarked: marked,
    anyTag: tags
      .split(',')
      .map((tag) => tag.trim())
      .filter((tag) => fold(tag) !== ''),
    search: fold(search.trim()) === '' ? undefined : nameSearch(search.trim()),
  };
}

/** Of the records that an index has named, those that really are in the list now. */
export async function listedRecords(
  runtime: Runtime,
  listing: Listing,
  ids: string[],
): Promise<TranscriptionRecord[]> {
  const records = await getRecords(runtime, listing.user_id, ids);
  return records.filter(exists).filter((record) => isListed(record, listing));
}

async function withSortKeys(
  runtime: Runtime,
  listing: Listing,
  rows: ListRow[],
): Promise<ListRow[]> {
  const lacking = rows.filter(({ sortKeys }) => !sortKeys).map(({ id }) => id);
  const read = new Map<string, ListRow['sortKeys']>();
  while (lacking.length > 0) {
    const records = await getRecords(
      runtime,
      listing.user_id,
      lacking.splice(0, MOST_RECORDS_AT_ONCE),
    );
    for (const record of records.filter(exists)) read.set(record.id, sortKeysOf(record));
  }
  return rows.map((row) => ({ ...row, sortKeys: row.sortKeys ?? read.get(row.id) }));
}

const ORDERS: Record<FileOrder, (a: ListRow, b: ListRow) => number> = {
  newest: () => 0,
  oldest: (a, b) => (a.id < b.id ? -1 : 1),
  name: (a, b) => compareNames(a.foldedName, b.foldedName),
  longest: (a, b) => (b.sortKeys?.seconds ?? 0) - (a.sortKeys?.seconds ?? 0),
};

/** The ids from `start` up to `end`, and how many there are in all. */
export async function orderedRange(
  runtime: Runtime,
  listing: Listing,
  { order, ...range }: { order: FileOrder; start: number; end: number },
): Promise<{ ids: string[]; total: number }> {
  const { state } = listing;
  if (order === 'newest' && !state) return listedRange(runtime, listing, range);

  const listed = await listedRows(runtime, listing);
  const rows = state || order === 'longest' ? await withSortKeys(runtime, listing, listed) : listed;
  const wanted = rows
    .filter(({ sortKeys }) => !state || sortKeys?.state === state)
    .sort(ORDERS[order]);
  return { ids: wanted.slice(range.start, range.end).map(({ id }) => id), total: wanted.length };
}
