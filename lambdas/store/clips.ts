import { z } from 'zod';
import { Clip } from '#core/clips/clip.ts';
import { Count } from '#core/records/common.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { deleteItem, getItem, type Place } from './table.ts';
import type { TranscriptionRef } from './transcription-record.ts';
import { changeItem } from './versioned.ts';

const ClipList = z.object({ clips: z.array(Clip), version: Count });
type ClipList = z.infer<typeof ClipList>;

function placeOf({ user_id, id }: TranscriptionRef): Place {
  return { table: 'USERS_TABLE', pk: user_id, sk: `clips#${id}` };
}

export async function getClips(runtime: Runtime, file: TranscriptionRef): Promise<Clip[]> {
  return (await getItem(runtime, placeOf(file), ClipList))?.clips ?? [];
}

/** `change` gives nothing to leave them as they are. */
export async function changeClips(
  runtime: Runtime,
  file: TranscriptionRef,
  change: (clips: Clip[]) => Clip[] | undefined,
): Promise<Clip[]> {
  const item = { place: placeOf(file), schema: ClipList, initial: { clips: [], version: 0 } };
  const list = await changeItem<ClipList>(runtime, item, (now) => {
    const clips = change(now.clips);
    return clips && { ...now, clips };
  });
  return list.clips;
}

export async function removeClips(runtime: Runtime, file: TranscriptionRef): Promise<void> {
  await deleteItem(runtime, placeOf(file));
}
