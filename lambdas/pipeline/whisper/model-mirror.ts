// Lambdas share no disk, so a built model is kept in the bucket and copied to each one's /tmp.
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { sourceOf } from '#engine/speech/models/ensure-model.ts';
import type { BuiltModel, ModelName } from '#engine/speech/models/ensure-model.ts';
import { FAMILIES } from '#engine/speech/models/families.ts';
import type { FamilyName } from '#engine/speech/models/families.ts';
import { ignoring } from '#lambdas/runtime/errors.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { readDocument, writeDocument } from '#lambdas/store/documents.ts';
import { downloadFile, uploadFile } from '#lambdas/store/objects.ts';

const Mirrored = z.object({ key: z.string(), files: z.array(z.string()) });
type Mirrored = z.infer<typeof Mirrored>;

/** Functions that do share a disk have no use for a mirror. */
export function hasMirror(runtime: Runtime): boolean {
  return runtime.optionalSetting('MODEL_MIRROR_PREFIX') !== undefined;
}

function pointerKey(runtime: Runtime, name: string, family: FamilyName): string {
  const file = `${name.replace(/[^\w.-]/g, '_')}-${FAMILIES[family].build}.json`;
  return runtime.setting('MODEL_MIRROR_PREFIX') + file;
}

function fileKey(runtime: Runtime, modelKey: string, file: string): string {
  return `${runtime.setting('MODEL_MIRROR_PREFIX')}${modelKey}/${file}`;
}

export async function findMirrored(
  runtime: Runtime,
  model: ModelName,
): Promise<Mirrored | undefined> {
  if (!hasMirror(runtime)) return undefined;
  const key = pointerKey(runtime, model.name, (await sourceOf(model)).family);
  return readDocument(runtime, key, Mirrored).catch(ignoring('NoSuchKey'));
}

/** The pointer is written last, so a mirrored model is always whole. */
export async function mirrorModel(
  runtime: Runtime,
  name: string,
  model: BuiltModel,
): Promise<void> {
  const { folder, key, family } = model;
  const files = await readdir(folder);
  for (const file of files)
    await uploadFile(runtime, fileKey(runtime, key, file), join(folder, file));
  await writeDocument(runtime, pointerKey(runtime, name, family), {
    key,
    files,
  } satisfies Mirrored);
}

/** Gives the folder that holds the model. */
export async function copyFromMirror(runtime: Runtime, { key, files }: Mirrored): Promise<string> {
  const folder = join(runtime.setting('MODEL_CACHE_DIR'), key);
  if (existsSync(folder)) return folder;

  const draft = `${folder}-draft`;
  await mkdir(draft, { recursive: true });
  await Promise.all(
    files.map((file) => downloadFile(runtime, fileKey(runtime, key, file), join(draft, file))),
  );
  await rename(draft, folder);
  return folder;
}
