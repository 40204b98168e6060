import { createHmac, randomBytes } from 'node:crypto';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ClassicLevel } from 'classic-level';
import { PRIVATE_FOLDER, readOrCreate } from './disk/durable.ts';
import { prepareFolder } from './disk/format.ts';
import { StartupError } from './startup-error.ts';

export interface DataFolder {
  /** Where a part of the runtime keeps its files. */
  pathOf: (name: string) => string;
  /** Emptied at every start. */
  scratch: string;
  /** The secret of any access key. They last, so a signed address survives a restart. */
  secretOf: (accessKeyId: string) => string;
  release: () => Promise<void>;
}

/** Format 1: `secret`, and a folder for each service, which records its own format. */
const FORMAT_VERSION = 1;

/** A server that was just told to stop needs a moment to let go. */
const LOCK_TRIES = 10;
const LOCK_RETRY_MS = 200;

/** An empty database: the system releases its lock however the process ends, unlike a PID file. */
export async function tryLock(folder: string): Promise<ClassicLevel | undefined> {
  const database = new ClassicLevel(join(folder, 'lock'));
  try {
    await database.open();
    return database;
  } catch (error) {
    if ((error as { cause?: { code?: string } }).cause?.code !== 'LEVEL_LOCKED') throw error;
    return undefined;
  }
}

async function lock(folder: string): Promise<ClassicLevel> {
  for (let tries = 1; tries <= LOCK_TRIES; tries++) {
    const held = await tryLock(folder);
    if (held) return held;
    await sleep(LOCK_RETRY_MS);
  }
  throw new StartupError(
    `Another Cuewright is using ${folder}. Stop it, or choose another folder with --data-dir.`,
  );
}

export function accessKeySecret(folderSecret: string, accessKeyId: string): string {
  return createHmac('sha256', folderSecret).update(accessKeyId).digest('hex');
}

export async function openDataFolder(folder: string): Promise<DataFolder> {
  await prepareFolder(folder, FORMAT_VERSION).catch((error: unknown) => {
    throw new StartupError(`The data folder can't be used. ${(error as Error).message}`);
  });
  const held = await lock(folder);

  const scratch = join(folder, 'scratch');
  await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  await mkdir(scratch, { mode: PRIVATE_FOLDER });
  const secret = await readOrCreate(join(folder, 'secret'), () => randomBytes(32).toString('hex'));

  return {
    pathOf: (name) => join(folder, name),
    scratch,
    secretOf: (accessKeyId) => accessKeySecret(secret, accessKeyId),
    release: () => held.close(),
  };
}
