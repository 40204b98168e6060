import { join } from 'node:path';
import { keysUnder, openDatabase } from '../../disk/database.ts';
import { prepareFolder } from '../../disk/format.ts';
import { KeyedQueue } from '../../disk/keyed-queue.ts';
import type { CopyTo } from '../../disk/snapshot.ts';
import { type Blob, Blobs } from './blobs.ts';
import { Objects, type StoredObject } from './objects.ts';
import { type Part, Uploads } from './uploads.ts';

/**
 * Format 1: `blobs/` holds the bytes, and `index/` is a LevelDB of JSON records under the keys
 * `object/BUCKET/KEY`, `upload/BUCKET/KEY\0UPLOAD`, `part/UPLOAD/NUMBER` and `loose/BLOB`.
 * A write syncs its blob, then takes effect in one synced commit to the index.
 */
const FORMAT_VERSION = 1;

export interface Store {
  blobs: Blobs;
  objects: Objects;
  uploads: Uploads;
  copyTo: CopyTo;
  ready: () => Promise<void>;
  close: () => Promise<void>;
}

async function* blobsNamedIn(indexFolder: string): AsyncGenerator<Blob> {
  const index = await openDatabase(indexFolder);
  try {
    for await (const { blobs } of index.values<string, StoredObject>(keysUnder('object/')))
      yield* blobs;
    for await (const { blob } of index.values<string, Part>(keysUnder('part/'))) yield blob;
  } finally {
    await index.close();
  }
}

export async function openStore(folder: string, reservedBytes: number): Promise<Store> {
  await prepareFolder(folder, FORMAT_VERSION);
  const index = await openDatabase(join(folder, 'index'));
  const writes = new KeyedQueue();
  const blobs = await Blobs.open(join(folder, 'blobs'), index, reservedBytes);
  const objects = new Objects(index, blobs, writes);
  return {
    blobs,
    objects,
    uploads: new Uploads(index, blobs, objects, writes),
    copyTo: (to) =>
      blobs.holdAll(async () => {
        await index.copyTo(join(to, 'index'));
        await blobs.linkInto(join(to, 'blobs'), blobsNamedIn(join(to, 'index')));
      }),
    ready: () => index.ready(),
    async close() {
      await writes.drained();
      await index.close();
    },
  };
}
