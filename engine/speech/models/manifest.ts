/** A built folder's manifest says which model it holds, and has its family's own fields too. */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { FamilyName } from './families.ts';

const MANIFEST_FILE = 'manifest.json';

export const ModelIdentity = z.object({
  /** Names the model, its revision and the builder's version. */
  key: z.string(),
  family: FamilyName.default('whisper'),
});
export type ModelIdentity = z.infer<typeof ModelIdentity>;

export async function readManifest<Fields>(
  folder: string,
  fields: z.ZodType<Fields>,
): Promise<Fields> {
  return fields.parse(JSON.parse(await readFile(join(folder, MANIFEST_FILE), 'utf8')));
}

export function writeManifest(folder: string, manifest: ModelIdentity): Promise<void> {
  return writeFile(join(folder, MANIFEST_FILE), JSON.stringify(manifest), { flush: true });
}
