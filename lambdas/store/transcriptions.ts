import { z } from 'zod';
import { Id } from '#core/records/common.ts';
import type { Glance } from '#core/records/transcription.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { listingAttributes } from './listing.ts';
import { deleteItem, getItem, getItems, parseItem, queryItems } from './table.ts';
import { TranscriptionRecord, type TranscriptionRef } from './transcription-record.ts';
import { type Change, changeItem, replaceItem, type VersionedItem } from './versioned.ts';

const PREFIX = 'transcription#';
const TO_SWEEP = 'transcriptions-to-sweep';
const TO_INDEX = 'transcriptions-to-index';

const IndexRow = z
  .object({ pk: Id, sk: z.string() })
  .transform(({ pk, sk }): TranscriptionRef => ({ user_id: pk, id: sk.slice(PREFIX.length) }));

function recordItem({ user_id, id }: TranscriptionRef): VersionedItem<TranscriptionRecord> {
  return {
    place: { table: 'USERS_TABLE', pk: user_id, sk: PREFIX + id },
    schema: TranscriptionRecord,
    indexed: (record) => ({
      ...(record.status !== 'deleting' && !record.is_transient && listingAttributes(record)),
      ...(record.sweep_at && { gsi2pk: TO_SWEEP, gsi2sk: record.sweep_at }),
      ...(record.search_stale && { gsi3pk: TO_INDEX, gsi3sk: `${user_id}#${id}` }),
    }),
  };
}

export function getRecord(
  runtime: Runtime,
  ref: TranscriptionRef,
): Promise<TranscriptionRecord | undefined> {
  return getItem(runtime, recordItem(ref).place, TranscriptionRecord);
}

export const MOST_RECORDS_AT_ONCE = 100;

/** Some of a user's records, in the order of their ids as given. */
export function getRecords(
  runtime: Runtime,
  userId: string,
  ids: string[],
): Promise<(TranscriptionRecord | undefined)[]> {
  const sortKeys = ids.map((id) => PREFIX + id);
  return getItems(runtime, { table: 'USERS_TABLE', pk: userId }, sortKeys, TranscriptionRecord);
}

export async function createRecord(
  runtime: Runtime,
  record: TranscriptionRecord,
): Promise<TranscriptionRecord> {
  // The id is new, so the only write that can have come first is a retry of this one.
  return (await replaceItem(runtime, recordItem(record), record)) ?? { ...record, version: 1 };
}

export function changeRecord(
  runtime: Runtime,
  ref: TranscriptionRef,
  change: Change<TranscriptionRecord>,
): Promise<TranscriptionRecord | undefined> {
  return changeItem(runtime, recordItem(ref), async (record) => {
    const next = await change(record);
    return next && { ...next, updated_at: new Date().toISOString() };
  });
}

export async function removeRecord(runtime: Runtime, ref: TranscriptionRef): Promise<void> {
  await deleteItem(runtime, recordItem(ref).place);
}

/** Oldest first, from the table itself, so that none is missed. Tombstones are among them. */
export async function* recordsOfUser(
  runtime: Runtime,
  userId: string,
  fromId = '',
): AsyncGenerator<TranscriptionRecord> {
  // A tilde sorts after every character of an id.
  const sk = { from: PREFIX + fromId, upTo: `${PREFIX}~` };
  for await (const item of queryItems(runtime, { table: 'USERS_TABLE', pk: userId, sk })) {
    yield parseItem(TranscriptionRecord, item);
  }
}

/** The records whose search filter is out of date: one user's, or everyone's. */
export async function* recordsToIndex(
  runtime: Runtime,
  userId?: string,
): AsyncGenerator<TranscriptionRef> {
  const sk = userId === undefined ? undefined : { startsWith: `${userId}#` };
  const rows = queryItems(runtime, { table: 'USERS_TABLE', index: 'gsi3', pk: TO_INDEX, sk });
  for await (const row of rows) yield IndexRow.parse(row);
}

/** Every user's records whose `sweep_at` has come. */
export async function* recordsToSweep(
  runtime: Runtime,
  now: Date,
): AsyncGenerator<TranscriptionRef> {
  const sk = { upTo: now.toISOString() };
  const rows = queryItems(runtime, { table: 'USERS_TABLE', index: 'gsi2', pk: TO_SWEEP, sk });
  for await (const row of rows) yield IndexRow.parse(row);
}

/** It only says what was so already, so the record doesn't count as updated. */
export function noteGlance(
  runtime: Runtime,
  ref: TranscriptionRef,
  glance: Glance,
): Promise<TranscriptionRecord | undefined> {
  return changeItem(runtime, recordItem(ref), (record) =>
    record.glance || record.status === 'deleting' ? undefined : { ...record, glance },
  );
}
