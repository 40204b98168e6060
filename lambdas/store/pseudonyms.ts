import { z } from 'zod';
import { Count } from '#core/records/common.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { deleteItem, getItem, type Place } from './table.ts';
import { type Change, changeItem } from './versioned.ts';
import type { WorkspaceRef } from './workspaces.ts';

const PseudonymList = z.object({
  pseudonyms: z.array(z.object({ name: z.string(), pseudonym: z.string() })),
  version: Count,
});
export type PseudonymList = z.infer<typeof PseudonymList>;

const NONE: PseudonymList = { pseudonyms: [], version: 0 };

function placeOf({ user_id, workspace_id }: WorkspaceRef): Place {
  return { table: 'USERS_TABLE', pk: user_id, sk: `workspace#${workspace_id}#pseudonyms` };
}

export async function readPseudonyms(
  runtime: Runtime,
  workspace: WorkspaceRef,
): Promise<PseudonymList> {
  return (await getItem(runtime, placeOf(workspace), PseudonymList)) ?? NONE;
}

export function changePseudonyms(
  runtime: Runtime,
  workspace: WorkspaceRef,
  change: Change<PseudonymList>,
): Promise<PseudonymList> {
  return changeItem(
    runtime,
    { place: placeOf(workspace), schema: PseudonymList, initial: NONE },
    change,
  );
}

export async function removePseudonyms(runtime: Runtime, workspace: WorkspaceRef): Promise<void> {
  await deleteItem(runtime, placeOf(workspace));
}
