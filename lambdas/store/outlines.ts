import type { z } from 'zod';
import { Count } from '#core/records/common.ts';
import { Outline } from '#core/records/outline.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { deleteItem, getItem, type Place } from './table.ts';
import type { TranscriptionRef } from './transcription-record.ts';
import { changeItem } from './versioned.ts';

const Stored = Outline.extend({ version: Count });
type Stored = z.infer<typeof Stored>;

const NONE: Stored = { chapters: [], summary: null, version: 0 };

function placeOf({ user_id, id }: TranscriptionRef): Place {
  return { table: 'USERS_TABLE', pk: user_id, sk: `outline#${id}` };
}

export async function readOutline(runtime: Runtime, file: TranscriptionRef): Promise<Outline> {
  const { chapters, summary } = (await getItem(runtime, placeOf(file), Stored)) ?? NONE;
  return { chapters, summary };
}

export function changeOutline(
  runtime: Runtime,
  file: TranscriptionRef,
  change: (now: Outline) => Partial<Outline>,
): Promise<Outline> {
  const item = { place: placeOf(file), schema: Stored, initial: NONE };
  return changeItem<Stored>(runtime, item, (now) => ({ ...now, ...change(now) }));
}

export async function removeOutline(runtime: Runtime, file: TranscriptionRef): Promise<void> {
  await deleteItem(runtime, placeOf(file));
}
