// The language model that an admin has set on the site.
import { z } from 'zod';
import type { Runtime } from '../runtime/runtime.ts';
import { deleteItem, getItem, type Place, putItem } from './table.ts';

const SiteModel = z.object({
  model: z.string(),
  url: z.string(),
  context: z.number(),
  key: z.string(),
});
export type SiteModel = z.infer<typeof SiteModel>;

const PLACE: Place = { table: 'SITE_TABLE', pk: 'language-model', sk: 'settings' };

export function readSiteModel(runtime: Runtime): Promise<SiteModel | undefined> {
  return getItem(runtime, PLACE, SiteModel);
}

export async function writeSiteModel(runtime: Runtime, model: SiteModel): Promise<void> {
  await putItem(runtime, PLACE, model);
}

export async function removeSiteModel(runtime: Runtime): Promise<void> {
  await deleteItem(runtime, PLACE);
}
