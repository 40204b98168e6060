import { createHash, randomBytes } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { copyFile, link, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { diskFullError } from '../../aws/errors.ts';
import { keysUnder, type Change, type Database } from '../../disk/database.ts';
import { PRIVATE_FILE, PRIVATE_FOLDER, syncFolder } from '../../disk/durable.ts';
import { freeBytes } from '../../disk/free-space.ts';

/** A file that never changes. Its name is random, so no key ever reaches the file system. */
export interface Blob {
  id: string;
  size: number;
  md5: string;
}

export interface Content {
  size: number;
  chunks: AsyncIterable<Buffer>;
}

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** What a write changes in the index, and the blobs that nothing refers to afterwards. */
export interface Update {
  changes: Change[];
  dropped: Blob[];
}

/** Lists the blobs that no record refers to. Those that a crash leaves are removed at start. */
const LOOSE = 'loose/';
const READ_CHUNK_BYTES = 256 * 1024;

/** The bytes of objects and parts, kept in step with the index that refers to them. */
export class Blobs {
  private readonly readers = new Map<string, number>();
  private readonly awaitingReaders = new Set<string>();
  private incomingBytes = 0;
  private holdersOfAll = 0;

  private constructor(
    private readonly folder: string,
    private readonly index: Database,
    private readonly reservedBytes: number,
  ) {}

  static async open(folder: string, index: Database, reservedBytes: number): Promise<Blobs> {
    await mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
    const blobs = new Blobs(folder, index, reservedBytes);
    for await (const key of index.keys(keysUnder(LOOSE))) {
      await blobs.remove(key.slice(LOOSE.length));
    }
    return blobs;
  }

  /**
   * Writes and syncs a new blob, then lets `adopt` commit the record that refers to it.
   * If either fails, the blob is removed.
   */
  async add<Result>(content: Content, adopt: (blob: Blob) => Promise<Result>): Promise<Result> {
    const id = randomBytes(16).toString('hex');
    try {
      return await adopt(await this.write(id, content));
    } catch (error) {
      if (this.index.getSync(LOOSE + id) !== undefined) await this.remove(id);
      throw error;
    }
  }

  /** Commits an update together with the change of its blobs' ownership. */
  async commit({ changes, dropped }: Update, adopted?: Blob): Promise<void> {
    const ownership = dropped.map(({ id }): Change => ({ type: 'put', key: LOOSE + id, value: 1 }));
    if (adopted) ownership.push({ type: 'del', key: LOOSE + adopted.id });
    await this.index.commit([...changes, ...ownership]);
    for (const { id } of dropped) await this.remove(id);
  }

  /** Keeps blobs on disk while `use` runs, even if their object is replaced or deleted. */
  async hold<Result>(blobs: Blob[], use: () => Promise<Result>): Promise<Result> {
    for (const { id } of blobs) this.readers.set(id, (this.readers.get(id) ?? 0) + 1);
    try {
      return await use();
    } finally {
      for (const { id } of blobs) await this.release(id);
    }
  }

  /** The same, for every blob there is. */
  async holdAll(use: () => Promise<void>): Promise<void> {
    this.holdersOfAll++;
    try {
      await use();
    } finally {
      this.holdersOfAll--;
      const due = [...this.awaitingReaders];
      this.awaitingReaders.clear();
      for (const id of due) await this.remove(id);
    }
  }

  /** A blob never changes, so a second name for it is as good as a copy, where the disk has those. */
  async linkInto(folder: string, blobs: AsyncIterable<Blob>): Promise<void> {
    await mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
    for await (const { id } of blobs) {
      const [from, to] = [this.pathOf(id), join(folder, id)];
      await link(from, to).catch(() => copyFile(from, to));
    }
  }

  /** Reads a range of the blobs as if they were one file. */
  async *read(blobs: Blob[], range: ByteRange): AsyncGenerator<Buffer> {
    let offset = 0;
    for (const { id, size } of blobs) {
      const start = Math.max(range.start - offset, 0);
      const end = Math.min(range.end - offset, size - 1);
      offset += size;
      if (start > end) continue;
      const file = createReadStream(this.pathOf(id), {
        start,
        end,
        highWaterMark: READ_CHUNK_BYTES,
      });
      yield* file as AsyncIterable<Buffer>;
    }
  }

  private async write(id: string, { size, chunks }: Content): Promise<Blob> {
    const md5 = createHash('md5');
    async function* hashed(): AsyncGenerator<Buffer> {
      for await (const chunk of chunks) {
        md5.update(chunk);
        yield chunk;
      }
    }

    this.incomingBytes += size;
    try {
      if ((await freeBytes(this.folder)) - this.incomingBytes < this.reservedBytes)
        throw diskFullError();
      await this.index.commit([{ type: 'put', key: LOOSE + id, value: 1 }], { sync: false });
      await writeSynced(this.pathOf(id), hashed());
      await syncFolder(this.folder);
    } finally {
      this.incomingBytes -= size;
    }
    return { id, size, md5: md5.digest('hex') };
  }

  private async release(id: string): Promise<void> {
    const others = (this.readers.get(id) ?? 1) - 1;
    if (others > 0) {
      this.readers.set(id, others);
      return;
    }
    this.readers.delete(id);
    if (this.awaitingReaders.delete(id)) await this.remove(id);
  }

  private async remove(id: string): Promise<void> {
    if (this.readers.has(id) || this.holdersOfAll > 0) {
      this.awaitingReaders.add(id);
      return;
    }
    await rm(this.pathOf(id), { force: true });
    await this.index.commit([{ type: 'del', key: LOOSE + id }], { sync: false });
  }

  private pathOf(id: string): string {
    return join(this.folder, id);
  }
}

/** Ends only once the file is closed, so that removing it after a failure can't come too soon. */
async function writeSynced(path: string, chunks: AsyncIterable<Buffer>): Promise<void> {
  const file = createWriteStream(path, { mode: PRIVATE_FILE, flush: true });
  const closed = new Promise<void>((resolve) => file.once('close', resolve));
  try {
    await pipeline(chunks, file);
  } finally {
    await closed;
  }
}
