import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { FAMILIES, FamilyName } from './families.ts';
import { ModelIdentity, readManifest } from './manifest.ts';
import { takeTurn } from './shared-work.ts';

export interface CachedModel {
  /** Its folder's name. */
  id: string;
  /** What it has been built as. Empty for a download that never ended, or a build of an old release. */
  families: FamilyName[];
  bytes: number;
}

async function bytesIn(folder: string): Promise<number> {
  const paths = (await readdir(folder, { recursive: true })).map((name) => join(folder, name));
  const all = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  return all.reduce((sum, stats) => sum + (stats?.isFile() ? stats.size : 0), 0);
}

async function describe(cacheDir: string, id: string): Promise<CachedModel> {
  const families: FamilyName[] = [];
  for (const family of FamilyName.options) {
    const folder = join(cacheDir, id, FAMILIES[family].build);
    if (await readManifest(folder, ModelIdentity).catch(() => undefined)) families.push(family);
  }
  return { id, families, bytes: await bytesIn(join(cacheDir, id)) };
}

/** Only folders that are named as ours are, since the cache may be a folder that holds more. */
export async function cachedModels(cacheDir: string): Promise<CachedModel[]> {
  const entries = await readdir(cacheDir, { withFileTypes: true }).catch(() => []);
  const ours = entries.filter((each) => each.isDirectory() && /.--.|-[\da-f]{12}$/.test(each.name));
  return Promise.all(ours.map(({ name }) => describe(cacheDir, name)));
}

/** It waits for anyone who is building the model. */
export async function removeModel(cacheDir: string, { id }: CachedModel): Promise<void> {
  const home = join(cacheDir, id);
  await takeTurn(
    home,
    () => undefined,
    () => rm(home, { recursive: true, force: true }),
  );
}
