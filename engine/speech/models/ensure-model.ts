import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BUILDER_VERSION, readManifest } from '../whisper/manifest.ts';
import { modelSource, reasonOf } from './model-source.ts';
import type { ModelSource } from './model-source.ts';
import { ModelUnavailable } from './model-unavailable.ts';
import type { ModelProgress, OnModelProgress } from './shared-work.ts';

export { ModelUnavailable, type ModelProgress };

export const DEFAULT_MODEL = 'small';

const BUILD_FOLDER = `build-${BUILDER_VERSION}`;
const DOWNLOADS_FOLDER = 'downloads';
const DRAFT_PREFIX = 'draft-';

export interface ModelChoice {
  /** A size such as `small`, a repository such as `openai/whisper-small`, or a folder. */
  name: string;
  cacheDir: string;
}

export interface ModelRequest extends ModelChoice {
  hubEndpoint?: string;
  onProgress?: OnModelProgress;
}

export interface BuiltModel {
  /** Holds only files, and works wherever it is copied. */
  folder: string;
  /** Names the model, its revision and the builder's version. */
  key: string;
}

async function builtIn(home: string): Promise<BuiltModel | undefined> {
  const folder = join(home, BUILD_FOLDER);
  const manifest = await readManifest(folder).catch(() => undefined);
  return manifest && { folder, key: manifest.key };
}

async function removeLeftovers(home: string): Promise<void> {
  for (const entry of await readdir(home)) {
    if (entry === DOWNLOADS_FOLDER || entry.startsWith(DRAFT_PREFIX)) {
      await rm(join(home, entry), { recursive: true, force: true });
    }
  }
}

async function fetchAndBuild(
  source: ModelSource,
  home: string,
  report: OnModelProgress,
): Promise<BuiltModel> {
  const checkpoint = await source.fetch(join(home, DOWNLOADS_FOLDER), (doneBytes, totalBytes) =>
    report({ stage: 'downloading', doneBytes, totalBytes }),
  );
  const key = `${source.id}-${checkpoint.revision}-${BUILD_FOLDER}`;
  const draft = await mkdtemp(join(home, DRAFT_PREFIX));
  const folder = join(home, BUILD_FOLDER);
  try {
    const { buildModel } = await import('../whisper/build/build-whisper.ts');
    await buildModel({ from: checkpoint.folder, to: draft, key }, (doneBytes, totalBytes) =>
      report({ stage: 'building', doneBytes, totalBytes }),
    );
    // Whatever is there has no readable manifest.
    await rm(folder, { recursive: true, force: true });
    await rename(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  await removeLeftovers(home);
  return { folder, key };
}

/** The model, if it is ready to use. Never touches the network. */
export async function findBuiltModel(choice: ModelChoice): Promise<BuiltModel | undefined> {
  const source = await modelSource(choice.name).catch(() => undefined);
  return source && builtIn(join(choice.cacheDir, source.id));
}

/**
 * Gives the model, first downloading and building it if the cache lacks it. Any number of
 * processes may ask at once. Throws ModelUnavailable.
 */
export async function ensureModel(request: ModelRequest): Promise<BuiltModel> {
  const { name, cacheDir, hubEndpoint, onProgress = () => undefined } = request;
  const source = await modelSource(name, hubEndpoint);
  const home = join(cacheDir, source.id);
  const built = await builtIn(home);
  if (built) return built;

  try {
    const { takeTurn } = await import('./shared-work.ts');
    await mkdir(home, { recursive: true });
    return await takeTurn(home, onProgress, async (report) => {
      const builtMeanwhile = await builtIn(home);
      return builtMeanwhile ?? fetchAndBuild(source, home, report);
    });
  } catch (error) {
    if (error instanceof ModelUnavailable) throw error;
    throw new ModelUnavailable(
      `The speech model ${name} could not be built (${reasonOf(error)}). Check that it is a whole Whisper checkpoint, and that ${cacheDir} is writable and has room.`,
      { cause: error },
    );
  }
}
