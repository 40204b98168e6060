// A workspace's known voices are one item, so that one write keeps their names unique.
import { z } from 'zod';
import { Count } from '#core/records/common.ts';
import { KnownVoice } from '#core/records/voices.ts';
import { VoicePrint } from '#engine/speech/speakers/voice-prints.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { deleteItem, getItem } from './table.ts';
import { changeItem, type VersionedItem } from './versioned.ts';
import type { WorkspaceRef } from './workspaces.ts';

const StoredKnownVoice = KnownVoice.omit({ seconds: true }).extend({ print: VoicePrint });
export type StoredKnownVoice = z.infer<typeof StoredKnownVoice>;

const Item = z.object({ voices: z.array(StoredKnownVoice), version: Count });
type Item = z.infer<typeof Item>;

function itemOf({ user_id, workspace_id }: WorkspaceRef): VersionedItem<Item> & { initial: Item } {
  return {
    place: { table: 'USERS_TABLE', pk: user_id, sk: `workspace#${workspace_id}#voices` },
    schema: Item,
    initial: { voices: [], version: 0 },
  };
}

export async function getKnownVoices(
  runtime: Runtime,
  workspace: WorkspaceRef,
): Promise<StoredKnownVoice[]> {
  return (await getItem(runtime, itemOf(workspace).place, Item))?.voices ?? [];
}

export async function changeKnownVoices(
  runtime: Runtime,
  workspace: WorkspaceRef,
  change: (voices: StoredKnownVoice[]) => StoredKnownVoice[] | undefined,
): Promise<StoredKnownVoice[]> {
  const item = await changeItem(runtime, itemOf(workspace), (current) => {
    const voices = change(current.voices);
    return voices && { ...current, voices };
  });
  return item.voices;
}

export async function removeKnownVoices(runtime: Runtime, workspace: WorkspaceRef): Promise<void> {
  await deleteItem(runtime, itemOf(workspace).place);
}
