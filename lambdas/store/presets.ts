// A workspace's own caption presets and looks, in one item.
import { z } from 'zod';
import { Look } from '#core/looks/look.ts';
import { Count } from '#core/records/common.ts';
import { NamedPreset } from '#core/records/named-preset.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { deleteItem, getItem, type Place } from './table.ts';
import { changeItem } from './versioned.ts';
import type { WorkspaceRef } from './workspaces.ts';

const Stored = z.object({
  presets: z.array(NamedPreset),
  looks: z.array(Look).default([]),
  version: Count,
});
type Stored = z.infer<typeof Stored>;
type Presets = Omit<Stored, 'version'>;

const NONE: Stored = { presets: [], looks: [], version: 0 };

function placeOf({ user_id, workspace_id }: WorkspaceRef): Place {
  return { table: 'USERS_TABLE', pk: user_id, sk: `workspace#${workspace_id}#presets` };
}

export async function getPresets(runtime: Runtime, workspace: WorkspaceRef): Promise<Presets> {
  const { presets, looks } = (await getItem(runtime, placeOf(workspace), Stored)) ?? NONE;
  return { presets, looks };
}

export function changePresets(
  runtime: Runtime,
  workspace: WorkspaceRef,
  change: (now: Presets) => Partial<Presets>,
): Promise<Presets> {
  const item = { place: placeOf(workspace), schema: Stored, initial: NONE };
  return changeItem<Stored>(runtime, item, (now) => ({ ...now, ...change(now) }));
}

export async function removePresets(runtime: Runtime, workspace: WorkspaceRef): Promise<void> {
  await deleteItem(runtime, placeOf(workspace));
}
