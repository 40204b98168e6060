import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { FAMILIES } from './families.ts';
import { ModelIdentity, readManifest } from './manifest.ts';
import { modelSource, reasonOf } from './model-source.ts';
import type { ModelSource } from './model-source.ts';
import { ModelUnavailable } from './model-unavailable.ts';
import type { ModelProgress, OnModelProgress } from './shared-work.ts';

export { ModelUnavailable, type ModelProgress };

const DOWNLOADS_FOLDER = 'downloads';
const DRAFT_PREFIX = 'draft-';

export interface ModelName {
  /** `parakeet`, a size such as `small`, a repository such as `openai/whisper-small`, or a folder. */
  name: string;
  /** Builds a Whisper as a guide. */
  asGuide?: boolean;
}

export interface ModelChoice extends ModelName {
  cacheDir: string;
}

export interface ModelRequest extends ModelChoice {
  hubEndpoint?: string;
  onProgress?: OnModelProgress;
}

export interface ProvidedModel {
  /** What people call it, such as `openai/whisper-small`. */
  title: string;
  /** Holds only files, and works wherever it is copied. */
  folder: string;
}

export type BuiltModel = ProvidedModel & ModelIdentity;

export async function sourceOf(model: ModelName, hubEndpoint?: string): Promise<ModelSource> {
  const source = await modelSource(model.name, hubEndpoint);
  return model.asGuide ? { ...source, family: 'guide' } : source;
}

async function builtIn(home: string, source: ModelSource): Promise<BuiltModel | undefined> {
  const folder = join(home, FAMILIES[source.family].build);
  const identity = await readManifest(folder, ModelIdentity).catch(() => undefined);
  return identity && { ...identity, folder, title: source.title };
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
  const { family } = source;
  const { build } = FAMILIES[family];
  const identity = { key: `${source.id}-${checkpoint.revision}-${build}`, family };
  const draft = await mkdtemp(join(home, DRAFT_PREFIX));
  const folder = join(home, build);
  try {
    const { buildModel } = await import('./build-model.ts');
    await buildModel(identity, { from: checkpoint.folder, to: draft }, (doneBytes, totalBytes) =>
      report({ stage: 'building', doneBytes, totalBytes }),
    );
    // Whatever is there has no readable manifest.
    await rm(folder, { recursive: true, force: true });
    await rename(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  await removeLeftovers(home);
  return { ...identity, folder, title: source.title };
}

/** The model, if it is ready to use. Never touches the network. */
export async function findBuiltModel(choice: ModelChoice): Promise<BuiltModel | undefined> {
  const source = await sourceOf(choice).catch(() => undefined);
  return source && builtIn(join(choice.cacheDir, source.id), source);
}

/**
 * Gives the model, first downloading and building it if the cache lacks it. Any number of
 * processes may ask at once. Throws ModelUnavailable.
 */
export async function ensureModel(request: ModelRequest): Promise<BuiltModel> {
  const { name, cacheDir, hubEndpoint, onProgress = () => undefined } = request;
  const source = await sourceOf(request, hubEndpoint);
  const home = join(cacheDir, source.id);
  const built = await builtIn(home, source);
  if (built) return built;

  try {
    const { takeTurn } = await import('./shared-work.ts');
    await mkdir(home, { recursive: true });
    return await takeTurn(home, onProgress, async (report) => {
      const builtMeanwhile = await builtIn(home, source);
      return builtMeanwhile ?? fetchAndBuild(source, home, report);
    });
  } catch (error) {
    if (error instanceof ModelUnavailable) throw error;
    throw new ModelUnavailable(
      `The speech model ${name} could not be built (${reasonOf(error)}).`,
      `Check that it is a whole ${FAMILIES[source.family].title} checkpoint, and that ${cacheDir} is writable and has room.`,
      { cause: error },
    );
  }
}
