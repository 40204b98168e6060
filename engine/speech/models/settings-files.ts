import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { z } from 'zod';

/** Gives a function that reads a checkpoint's JSON files, and refuses those of another family. */
export function settingsReader(
  folder: string,
  familyTitle: string,
): <Settings>(file: string, schema: z.ZodType<Settings>) => Promise<Settings> {
  return async (file, schema) => {
    const text = new TextDecoder().decode(await readFile(join(folder, file)));
    const settings = schema.safeParse(JSON.parse(text));
    if (!settings.success) throw new Error(`its ${file} is not a ${familyTitle} model's`);
    return settings.data;
  };
}
