import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { FAMILIES, WEIGHTS_FILE } from './families.ts';
import type { FamilyName } from './families.ts';
import { DEFAULT_HUB, HubRefused, describeFile, downloadFile, fetchSmallFile } from './hub.ts';
import { ModelUnavailable } from './model-unavailable.ts';

const SIZE_NAME = /^(tiny|base|small|medium|large)[\w.-]*$/;
const REPOSITORY_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
const PARAKEET = 'nvidia/parakeet-tdt-0.6b-v3';

type OnBytes = (doneBytes: number, totalBytes: number) => void;

/** Where a checkpoint comes from. */
export interface ModelSource {
  /** Fit for a folder's name or an S3 key. */
  id: string;
  /** What people call it: its repository, or its folder's name. */
  title: string;
  family: FamilyName;
  /** Gives a folder that holds the checkpoint. What it downloads goes under `downloads`. */
  fetch(downloads: string, onBytes: OnBytes): Promise<{ folder: string; revision: string }>;
}

function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // fetch says only "fetch failed", and keeps the reason in the cause.
  return error.cause instanceof Error && error.cause.message ? error.cause.message : error.message;
}

function filesOf(family: FamilyName): string[] {
  return [WEIGHTS_FILE, ...FAMILIES[family].settingsFiles];
}

/** `description` is a repository's name, or a checkpoint's config. */
function familyNamedIn(description: string): FamilyName {
  return /parakeet/i.test(description) ? 'parakeet' : 'whisper';
}

async function folderSource(folder: string): Promise<ModelSource> {
  const family = familyNamedIn(await readFile(join(folder, 'config.json'), 'utf8').catch(() => ''));
  const missing = filesOf(family).filter((file) => !existsSync(join(folder, file)));
  if (missing.length > 0) {
    throw new ModelUnavailable(
      `The model folder ${folder} has no ${missing.join(', ')}.`,
      `Choose a folder that holds a ${FAMILIES[family].title} checkpoint.`,
    );
  }
  const files = await Promise.all(filesOf(family).map((file) => stat(join(folder, file))));
  const revision = shortHash([folder, ...files.flatMap((f) => [f.size, f.mtimeMs])].join());
  return {
    id: `${basename(folder).replace(/[^\w.-]/g, '_')}-${revision}`,
    title: basename(folder),
    family,
    fetch: () => Promise.resolve({ folder, revision }),
  };
}

function hubSource(repository: string, hub: string): ModelSource {
  const family = familyNamedIn(repository);
  const urlOf = (file: string): string =>
    `${hub.replace(/\/+$/, '')}/${repository}/resolve/main/${file}`;

  async function download(downloads: string, onBytes: OnBytes): ReturnType<ModelSource['fetch']> {
    const weights = await describeFile(urlOf(WEIGHTS_FILE));
    const revision = shortHash([weights.commit, weights.sha256, weights.bytes].join());
    // A folder for each revision, so that a download never resumes into other weights.
    const folder = join(downloads, revision);
    await mkdir(folder, { recursive: true });
    for (const file of FAMILIES[family].settingsFiles) {
      await writeFile(join(folder, file), await fetchSmallFile(urlOf(file)));
    }
    await downloadFile(weights, join(folder, WEIGHTS_FILE), (size) => onBytes(size, weights.bytes));
    return { folder, revision };
  }

  function explain(error: unknown): never {
    const advice =
      error instanceof HubRefused && error.isFinal
        ? `Check the name: it must be a public ${FAMILIES[family].title} model that has ${filesOf(family).join(', ')}.`
        : 'Check the connection and the free disk space, then try again: the download will resume. HF_ENDPOINT can name a mirror.';
    throw new ModelUnavailable(
      `The speech model ${repository} could not be downloaded (${reasonOf(error)}).`,
      advice,
      { cause: error },
    );
  }

  return {
    id: repository.replace('/', '--'),
    title: repository,
    family,
    fetch: (downloads, onBytes) => download(downloads, onBytes).catch(explain),
  };
}

/** `name` is `parakeet`, one of Whisper's sizes, a folder, or a repository, tried in that order. */
export async function modelSource(name: string, hub = DEFAULT_HUB): Promise<ModelSource> {
  const isCheckpoint = existsSync(join(name, WEIGHTS_FILE));
  if (name === 'parakeet' && !isCheckpoint) return hubSource(PARAKEET, hub);
  if (SIZE_NAME.test(name) && !isCheckpoint) return hubSource(`openai/whisper-${name}`, hub);
  if (existsSync(name)) return folderSource(resolve(name));
  if (REPOSITORY_NAME.test(name)) return hubSource(name, hub);
  throw new ModelUnavailable(
    `There is no speech model "${name}".`,
    `Choose auto, parakeet, tiny, base, small, medium, large-v3 or large-v3-turbo, a repository such as openai/whisper-small, or a folder.`,
  );
}
