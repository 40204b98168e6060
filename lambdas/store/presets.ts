import { z } from 'zod';
import { Count } from '#core/records/common.ts';
import { NamedPreset } from '#core/records/named-preset.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { deleteItem, getItem, type Place } from './table.ts';
import { changeItem } from './versioned.ts';
import type { WorkspaceRef } from './workspaces.ts';

const PresetList = z.object({ presets: z.array(NamedPreset), version: Count });

function placeOf({ user_id, workspace_id }: WorkspaceRef): Place {
  return { table: 'USERS_TABLE', pk: user_id, sk: `workspace#${workspace_id}#presets` };
}

export async function getPresets(
  runtime: Runtime,
  workspace: WorkspaceRef,
): Promise<NamedPreset[]> {
  return (await getItem(runtime, placeOf(workspace), PresetList))?.presets ?? [];
}

export async function changePresets(
  runtime: Runtime,
  workspace: WorkspaceRef,
  change: (presets: NamedPreset[]) => NamedPreset[],
): Promise<NamedPreset[]> {
  const item = {
    place: placeOf(workspace),
    schema: PresetList,
    initial: { presets: [], version: 0 },
  };
  const list = await changeItem<z.infer<typeof PresetList>>(runtime, item, (now) => ({
    ...now,
    presets: change(now.presets),
  }));
  return list.presets;
}

export async function removePresets(runtime: Runtime, workspace: WorkspaceRef): Promise<void> {
  await deleteItem(runtime, placeOf(workspace));
}
