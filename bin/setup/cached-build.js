import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { buildsFolder, projectRoot } from './paths.js';

/** A server that is still running loads files from its build, so old builds linger for a day. */
const KEEP_UNUSED_MS = 24 * 60 * 60 * 1000;

/**
 * @param {string} path a file or folder, relative to the project
 * @returns {string[]}
 */
function filesAt(path) {
  const absolute = join(projectRoot, path);
  if (!existsSync(absolute)) return [];
  if (!statSync(absolute).isDirectory()) return [path];
  return readdirSync(absolute)
    .sort()
    .flatMap((name) => filesAt(`${path}/${name}`));
}

/** @param {string[]} sources */
function hashOf(sources) {
  const hash = createHash('sha256');
  for (const file of [...sources, 'package.json', 'package-lock.json'].flatMap(filesAt)) {
    hash.update(file).update(readFileSync(join(projectRoot, file)));
  }
  return hash.digest('hex').slice(0, 12);
}

/** @param {string} name */
async function removeUnusedBuilds(name) {
  for (const entry of await readdir(buildsFolder)) {
    if (!entry.startsWith(`${name}-`)) continue;
    const folder = join(buildsFolder, entry);
    const lastUse = await stat(folder).catch(() => undefined);
    if (lastUse && Date.now() - lastUse.mtimeMs > KEEP_UNUSED_MS) {
      await rm(folder, { recursive: true, force: true });
    }
  }
}

/**
 * Gives the folder that `build` fills from `sources`, building only when they have changed.
 * The folder appears whole or not at all, so several processes may ask at once.
 *
 * @param {string} name
 * @param {string[]} sources files and folders, relative to the project
 * @param {(folder: string) => Promise<unknown>} build
 * @returns {Promise<string>}
 */
export async function cachedBuild(name, sources, build) {
  const folder = join(buildsFolder, `${name}-${hashOf(sources)}`);
  if (existsSync(folder)) {
    const now = new Date();
    // Marks the build as in use. A read-only installation has nothing to clean up anyway.
    await utimes(folder, now, now).catch(() => undefined);
    return folder;
  }

  await mkdir(buildsFolder, { recursive: true });
  const draft = await mkdtemp(join(buildsFolder, `${name}-draft-`));
  try {
    await build(draft);
    // A service may run as another user than the one who built it.
    await chmod(draft, 0o755);
    await rename(draft, folder);
  } catch (error) {
    const anotherProcessBuiltIt = existsSync(folder);
    if (!anotherProcessBuiltIt) throw error;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  await removeUnusedBuilds(name);
  return folder;
}
