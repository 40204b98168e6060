import { once } from 'node:events';
import { constants, existsSync } from 'node:fs';
import { copyFile, mkdir, open, readdir, readFile, realpath, rename, rm } from 'node:fs/promises';
import { type IncomingMessage, request } from 'node:http';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { accessKeySecret, tryLock } from '../data-folder.ts';
import { PRIVATE_FOLDER, syncFolder, UNFINISHED_SUFFIX } from '../disk/durable.ts';
import { SNAPSHOT_KEY_ID, SNAPSHOT_PATH } from './snapshots.ts';

/** What belongs to one run of the server. Mail holds only codes and links, which soon expire. */
const LEFT_OUT = ['environment.json', 'lock', 'mail', 'scratch'];

/** A data folder that holds still until it is let go. */
interface Held {
  folder: string;
  /** Whether it has held still so far. */
  isWhole: () => boolean;
  release: () => unknown;
}

async function askServer(dataFolder: string): Promise<Held> {
  const read = (name: string): Promise<string> => readFile(join(dataFolder, name), 'utf8');
  const { AWS_ENDPOINT_URL: origin } = z
    .object({ AWS_ENDPOINT_URL: z.url() })
    .parse(JSON.parse(await read('environment.json')));
  const authorization = `Bearer ${accessKeySecret(await read('secret'), SNAPSHOT_KEY_ID)}`;

  const asked = request(origin + SNAPSHOT_PATH, {
    method: 'POST',
    headers: { authorization },
    agent: false,
  });
  const [answer] = (await once(asked.end(), 'response').catch((cause: unknown) => {
    const advice = 'Try again once it has started, and in its own container if it has one.';
    throw new Error(`A server is using this folder, but can't be reached. ${advice}`, { cause });
  })) as [IncomingMessage];
  const name = answer.headers['x-snapshot'];
  if (typeof name !== 'string')
    throw new Error(`The server took no snapshot. ${await text(answer)}`);

  answer.on('error', () => undefined).resume();
  return {
    folder: join(dataFolder, 'scratch', name),
    isWhole: () => !answer.destroyed,
    release: () => asked.destroy(),
  };
}

async function hold(dataFolder: string): Promise<Held> {
  const lock = await tryLock(dataFolder);
  if (!lock) return askServer(dataFolder);
  return { folder: dataFolder, isWhole: () => true, release: () => lock.close() };
}

/** Gives the number of bytes, which are on the disk by then. */
async function copyDurably(from: string, to: string, leftOut: string[] = []): Promise<number> {
  await mkdir(to, { mode: PRIVATE_FOLDER });
  let bytes = 0;
  for (const entry of await readdir(from, { withFileTypes: true })) {
    const [source, copy] = [join(from, entry.name), join(to, entry.name)];
    if (leftOut.includes(entry.name) || entry.name === 'lost+found') continue;
    if (!entry.isFile()) {
      bytes += await copyDurably(source, copy);
      continue;
    }
    await copyFile(source, copy, constants.COPYFILE_FICLONE);
    const file = await open(copy, 'r+');
    try {
      bytes += (await file.stat()).size;
      await file.sync();
    } finally {
      await file.close();
    }
  }
  await syncFolder(to);
  return bytes;
}

async function requireRoom(dataFolder: string, destination: string): Promise<void> {
  if (!existsSync(join(dataFolder, 'format-version'))) {
    throw new Error(`${dataFolder} is no data folder. Name the server's with --data-dir.`);
  }
  if (existsSync(destination) && (await readdir(destination)).length > 0) {
    throw new Error(`${destination} is not empty. Name a new folder for each backup.`);
  }
  await mkdir(dirname(destination), { recursive: true });
  const way = relative(await realpath(dataFolder), await realpath(dirname(destination)));
  if (!way.startsWith('..') && !isAbsolute(way)) {
    throw new Error('A backup has to be outside the data folder.');
  }
}

/**
 * Copies a data folder as of one moment, whether or not a server is using it. The copy gets its
 * name only once it is whole. Gives its size in bytes.
 */
export async function backUp(dataFolder: string, destination: string): Promise<number> {
  await requireRoom(dataFolder, destination);
  const draft = `${destination}.${process.pid}${UNFINISHED_SUFFIX}`;
  const held = await hold(dataFolder);
  try {
    const bytes = await copyDurably(held.folder, draft, LEFT_OUT);
    if (!held.isWhole()) throw new Error('The server stopped during the backup. Try again.');
    await rename(draft, destination);
    await syncFolder(dirname(destination));
    return bytes;
  } finally {
    await held.release();
    await rm(draft, { recursive: true, force: true });
  }
}
