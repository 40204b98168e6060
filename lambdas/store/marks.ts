// An item for each mark, so that people who mark at once never wait for each other.
import pLimit from 'p-limit';
import type { z } from 'zod';
import { Id } from '#core/records/common.ts';
import { Mark } from '#core/records/mark.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { collect, deleteItem, getItem, parseItem, queryItems } from './table.ts';
import type { TranscriptionRef } from './transcription-record.ts';
import { type Change, changeItem, replaceItem, type VersionedItem } from './versioned.ts';

const StoredMark = Mark.extend({
  /** The token of the share link through which a guest began it. */
  via: Id.optional(),
});
export type StoredMark = z.infer<typeof StoredMark>;

const prefixOf = ({ id }: TranscriptionRef): string => `mark#${id}#`;

function markItem(file: TranscriptionRef, id: string): VersionedItem<StoredMark> {
  return {
    place: { table: 'USERS_TABLE', pk: file.user_id, sk: prefixOf(file) + id },
    schema: StoredMark,
  };
}

export async function addMark(
  runtime: Runtime,
  file: TranscriptionRef,
  mark: StoredMark,
): Promise<StoredMark> {
  // The id is new, so the only write that can have come first is a retry of this one.
  return (await replaceItem(runtime, markItem(file, mark.id), mark)) ?? { ...mark, version: 1 };
}

export function changeMark(
  runtime: Runtime,
  file: TranscriptionRef,
  id: string,
  change: Change<StoredMark>,
): Promise<StoredMark | undefined> {
  return changeItem(runtime, markItem(file, id), change);
}

export function getMark(
  runtime: Runtime,
  file: TranscriptionRef,
  id: string,
): Promise<StoredMark | undefined> {
  return getItem(runtime, markItem(file, id).place, StoredMark);
}

/** Says whether it was still there. */
export async function removeMark(
  runtime: Runtime,
  file: TranscriptionRef,
  id: string,
): Promise<boolean> {
  return (await deleteItem(runtime, markItem(file, id).place)) !== undefined;
}

/** Oldest first. */
export async function* marksOf(
  runtime: Runtime,
  file: TranscriptionRef,
  after = '',
): AsyncGenerator<StoredMark> {
  // A tilde sorts after every character of an id.
  const sk = { from: prefixOf(file) + after, upTo: `${prefixOf(file)}~` };
  for await (const item of queryItems(runtime, { table: 'USERS_TABLE', pk: file.user_id, sk })) {
    const mark = parseItem(StoredMark, item);
    if (mark.id !== after) yield mark;
  }
}

const REMOVALS_AT_ONCE = 25;

export async function removeMarks(runtime: Runtime, file: TranscriptionRef): Promise<void> {
  const marks = await collect(marksOf(runtime, file));
  await pLimit(REMOVALS_AT_ONCE).map(marks, ({ id }) => removeMark(runtime, file, id));
}
