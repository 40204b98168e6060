// The running server's half of a backup: a whole data folder as of one moment, in its scratch folder.
import { timingSafeEqual } from 'node:crypto';
import { copyFile, mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import pLimit from 'p-limit';
import { type Handler, header } from '../aws/http.ts';
import type { DataFolder } from '../data-folder.ts';
import { PRIVATE_FOLDER, UNFINISHED_SUFFIX } from '../disk/durable.ts';
import type { CopyTo } from '../disk/snapshot.ts';

export const SNAPSHOT_PATH = '/_snapshot';
/** Its secret is the password, which whoever can read the data folder can work out. */
export const SNAPSHOT_KEY_ID = 'Backup';

/** By their folders. */
type Services = Record<string, { copyTo: CopyTo }>;

/** The files that lie beside a folder's data, such as its format and its keys, never change. */
async function copyFixedFiles(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true, mode: PRIVATE_FOLDER });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (!entry.isFile() || entry.name.endsWith(UNFINISHED_SUFFIX)) continue;
    await copyFile(join(from, entry.name), join(to, entry.name));
  }
}

async function takeSnapshot(data: DataFolder, services: Services): Promise<string> {
  const snapshot = await mkdtemp(join(data.scratch, 'snapshot-'));
  try {
    for (const name of ['', ...Object.keys(services)]) {
      await copyFixedFiles(data.pathOf(name), join(snapshot, name));
    }
    const copies = Object.entries(services).map(([name, { copyTo }]) =>
      copyTo(join(snapshot, name)),
    );
    await Promise.allSettled(copies);
    await Promise.all(copies);
    return snapshot;
  } catch (error) {
    await rm(snapshot, { recursive: true, force: true });
    throw error;
  }
}

/** Answers with the snapshot's name. It is removed when the caller hangs up, however that comes. */
export function snapshots(data: DataFolder, services: Services): Handler {
  const expected = Buffer.from(`Bearer ${data.secretOf(SNAPSHOT_KEY_ID)}`);
  const inTurn = pLimit(1);

  return async (request, response) => {
    const given = Buffer.from(header(request, 'authorization') ?? '');
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
      response.writeHead(403).end('The server has another secret.');
      return;
    }
    const hungUp = new Promise((resolve) => response.once('close', resolve));
    try {
      const snapshot = await inTurn(() => takeSnapshot(data, services));
      response.writeHead(200, { 'x-snapshot': basename(snapshot) }).flushHeaders();
      await hungUp;
      await rm(snapshot, { recursive: true, force: true });
    } catch (error) {
      if (!response.headersSent) response.writeHead(500).end((error as Error).message);
    }
  };
}
