// Lists, counts and search by name read gsi1, which holds a narrow row for each transcription.
import { z } from 'zod';
import { FileState } from '#core/api/selection.ts';
import { Id } from '#core/records/common.ts';
import { UNORGANISED } from '#core/records/folder.ts';
import { isActive } from '#core/records/transcription.ts';
import { fold } from '#core/search/fold.ts';
import type { Labels } from '#core/search/names.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { collect, countItems, type Query, queryItems, take } from './table.ts';
import type { TranscriptionRecord } from './transcription-record.ts';
import type { WorkspaceRef } from './workspaces.ts';

/** Which of a workspace's transcriptions. Every field that is given has to hold. */
export interface Listing extends WorkspaceRef {
  folder?: string;
  anyTag?: string[];
  onlyMarked?: boolean;
  /** Rows from format 1 don't have it, so no query filters by it. */
  state?: FileState;
  /** Judged here and not by DynamoDB, which can't look inside a list's items. */
  search?: (labels: Labels) => boolean;
}

const Summary = z.object({ folder: z.string(), tags: z.array(z.string()) });
export type Summary = z.infer<typeof Summary>;

const FoldedLabels = z.object({ folded_name: z.string(), folded_tags: z.array(z.string()) });
type FoldedLabels = z.infer<typeof FoldedLabels>;

function partitionOf({ user_id, workspace_id }: WorkspaceRef): string {
  return `${user_id}#${workspace_id}`;
}

const SortKeys = z.object({ state: FileState, seconds: z.number() });
type SortKeys = z.infer<typeof SortKeys>;

export function sortKeysOf({
  status,
  reviewed_at,
  duration_seconds: seconds,
}: TranscriptionRecord): SortKeys {
  if (isActive(status)) return { state: 'working', seconds };
  if (status === 'failed') return { state: 'failed', seconds };
  return { state: reviewed_at ? 'reviewed' : 'to-review', seconds };
}

function summaryOf(
  record: TranscriptionRecord,
): Summary & FoldedLabels & { sort_keys: SortKeys; marked?: 'yes' } {
  return {
    sort_keys: sortKeysOf(record),
    marked: record.mark_count ? 'yes' : undefined,
    folder: record.folder_id ?? UNORGANISED,
    tags: record.tags,
    folded_name: fold(record.original_filename),
    folded_tags: record.tags.map(fold),
  };
}

/** What a record is stored with, in order to be listed. */
export function listingAttributes(record: TranscriptionRecord): object {
  return { gsi1pk: partitionOf(record), gsi1sk: record.id, summary: summaryOf(record) };
}

function filterFor({ folder, anyTag = [], onlyMarked }: Listing): Query['filter'] {
  const values: Record<string, string> = {};
  const placeholder = (value: string): string => {
    const name = `:value${Object.keys(values).length}`;
    values[name] = value;
    return name;
  };
  const hasTag = (tag: string): string =>
    `contains(summary.folded_tags, ${placeholder(fold(tag))})`;

  const clauses = [
    folder === undefined ? [] : [`summary.folder = ${placeholder(folder)}`],
    anyTag.map(hasTag),
    onlyMarked ? [`summary.marked = ${placeholder('yes')}`] : [],
  ].filter((choices) => choices.length > 0);
  if (clauses.length === 0) return undefined;
  return {
    expression: clauses.map((choices) => `(${choices.join(' OR ')})`).join(' AND '),
    values,
  };
}

/** The index lags behind the table, so a row may be of a record that has just moved or changed. */
export function isListed(record: TranscriptionRecord, listing: Listing): boolean {
  const { folder, anyTag = [], onlyMarked, state, search } = listing;
  const summary = summaryOf(record);
  const labels = { name: summary.folded_name, tags: summary.folded_tags };
  return (
    record.workspace_id === listing.workspace_id &&
    (folder === undefined || folder === summary.folder) &&
    (anyTag.length === 0 || anyTag.some((tag) => labels.tags.includes(fold(tag)))) &&
    (!onlyMarked || summary.marked !== undefined) &&
    (state === undefined || state === summary.sort_keys.state) &&
    (search?.(labels) ?? true)
  );
}

function queryFor(listing: Listing): Query {
  const pk = partitionOf(listing);
  return { table: 'USERS_TABLE', index: 'gsi1', pk, descending: true, filter: filterFor(listing) };
}

async function* idsFound(
  runtime: Runtime,
  listing: Listing,
  search: NonNullable<Listing['search']>,
): AsyncGenerator<string> {
  const Row = z.object({
    gsi1sk: Id,
    summary: FoldedLabels,
  });
  const only = 'gsi1sk, summary.folded_name, summary.folded_tags';
  for await (const row of queryItems(runtime, { ...queryFor(listing), only })) {
    const { gsi1sk: id, summary } = Row.parse(row);
    if (search({ name: summary.folded_name, tags: summary.folded_tags })) yield id;
  }
}

/** Newest first. */
export async function listedIds(
  runtime: Runtime,
  listing: Listing,
  most = Infinity,
): Promise<string[]> {
  if (listing.search) return take(idsFound(runtime, listing, listing.search), most);
  const Row = z.object({ gsi1sk: Id });
  const pageSize = Number.isFinite(most) ? most : undefined;
  const rows = queryItems(runtime, { ...queryFor(listing), pageSize, only: 'gsi1sk' });
  return (await take(rows, most)).map((row) => Row.parse(row).gsi1sk);
}

/** The ids from `start` up to `end`, newest first, and how many there are in all. */
export async function listedRange(
  runtime: Runtime,
  listing: Listing,
  { start, end }: { start: number; end: number },
): Promise<{ ids: string[]; total: number }> {
  // A filter reads every row anyway, so a separate count would read them twice.
  if (listing.search || filterFor(listing)) {
    const all = await listedIds(runtime, listing);
    return { ids: all.slice(start, end), total: all.length };
  }
  const [first, total] = await Promise.all([
    listedIds(runtime, listing, end),
    countItems(runtime, queryFor(listing)),
  ]);
  return { ids: first.slice(start), total };
}

export interface ListRow {
  id: string;
  foldedName: string;
  /** Missing from a row that was last written in format 1. */
  sortKeys: SortKeys | undefined;
}

/** Newest first, and whatever their state. */
export async function listedRows(runtime: Runtime, listing: Listing): Promise<ListRow[]> {
  const Row = z.object({
    gsi1sk: Id,
    summary: FoldedLabels.extend({ sort_keys: SortKeys.optional() }),
  });
  const rows = await collect(
    queryItems(runtime, { ...queryFor(listing), only: 'gsi1sk, summary' }),
  );
  return rows.flatMap((row) => {
    const { gsi1sk: id, summary } = Row.parse(row);
    const isFound =
      listing.search?.({ name: summary.folded_name, tags: summary.folded_tags }) ?? true;
    return isFound ? { id, foldedName: summary.folded_name, sortKeys: summary.sort_keys } : [];
  });
}

export async function* summariesIn(
  runtime: Runtime,
  workspace: WorkspaceRef,
): AsyncGenerator<Summary> {
  const Row = z.object({ summary: Summary });
  const query = { ...queryFor(workspace), only: 'summary.folder, summary.tags' };
  for await (const row of queryItems(runtime, query)) yield Row.parse(row).summary;
}
