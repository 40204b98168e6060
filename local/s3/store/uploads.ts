import { createHash } from 'node:crypto';
import { monotonicFactory } from 'ulid';
import { keysUnder, type Change, type Database } from '../../disk/database.ts';
import type { KeyedQueue } from '../../disk/keyed-queue.ts';
import { s3Error } from '../errors.ts';
import type { Blob, Blobs, Content } from './blobs.ts';
import {
  etagOf,
  objectId,
  type Address,
  type Objects,
  type Precondition,
  type StoredHeaders,
  type StoredObject,
} from './objects.ts';

export interface UploadAddress extends Address {
  uploadId: string;
}

export interface Upload extends UploadAddress {
  startedAtMs: number;
  headers: StoredHeaders;
}

export interface Part {
  number: number;
  blob: Blob;
  modifiedAtMs: number;
}

/** A part as the client names it when it completes an upload. */
export interface ChosenPart {
  number: number;
  etag: string;
}

const MIN_PART_BYTES = 5 * 1024 * 1024;

/** Multipart uploads that are neither completed nor aborted. */
export class Uploads {
  private readonly newId = monotonicFactory();

  constructor(
    private readonly index: Database,
    private readonly blobs: Blobs,
    private readonly objects: Objects,
    private readonly writes: KeyedQueue,
  ) {}

  async start({ bucket, key }: Address, headers: StoredHeaders): Promise<Upload> {
    const upload = { bucket, key, uploadId: this.newId(), startedAtMs: Date.now(), headers };
    await this.index.commit([{ type: 'put', key: recordId(upload), value: upload }]);
    return upload;
  }

  putPart(address: UploadAddress, number: number, content: Content): Promise<Part> {
    this.require(address);
    return this.blobs.add(content, (blob) =>
      this.inTurn(address, async () => {
        const key = partId(address, number);
        const earlier = this.index.getSync(key) as Part | undefined;
        const part = { number, blob, modifiedAtMs: Date.now() };
        const dropped = earlier ? [earlier.blob] : [];
        await this.blobs.commit({ changes: [{ type: 'put', key, value: part }], dropped }, blob);
        return part;
      }),
    );
  }

  parts(address: UploadAddress): Promise<Part[]> {
    this.require(address);
    return this.index.values<string, Part>(keysUnder(partsPrefix(address))).all();
  }

  complete(
    address: UploadAddress,
    chosen: ChosenPart[],
    precondition: Precondition,
  ): Promise<StoredObject> {
    return this.inTurn(address, async ({ headers }) => {
      const parts = await this.parts(address);
      const blobs = chooseBlobs(parts, chosen);
      const size = blobs.reduce((total, blob) => total + blob.size, 0);
      const object = { blobs, size, etag: multipartEtag(blobs), modifiedAtMs: Date.now(), headers };

      const { changes, dropped } = this.objects.replacement(address, object, precondition);
      const used = new Set(blobs);
      await this.blobs.commit({
        changes: [...changes, ...removal(address, parts)],
        dropped: [...dropped, ...parts.map((part) => part.blob).filter((blob) => !used.has(blob))],
      });
      return object;
    });
  }

  abort(address: UploadAddress): Promise<void> {
    return this.inTurn(address, async () => {
      const parts = await this.parts(address);
      const dropped = parts.map((part) => part.blob);
      await this.blobs.commit({ changes: removal(address, parts), dropped });
    });
  }

  /** By key, then by age. With no upload id, `after` passes over all of its key's uploads. */
  async *list(
    bucket: string,
    prefix: string,
    after?: { key: string; uploadId?: string },
  ): AsyncGenerator<Upload> {
    const { gte, lt } = keysUnder(`upload/${bucket}/`);
    const first = gte + prefix;
    const marker = after
      ? recordId({ bucket, key: after.key, uploadId: after.uploadId ?? '~' })
      : '';
    const from = Buffer.from(marker).compare(Buffer.from(first)) > 0 ? marker : first;
    for await (const upload of this.index.values<string, Upload>({ gt: from, lt })) {
      if (!upload.key.startsWith(prefix)) return;
      yield upload;
    }
  }

  private require(address: UploadAddress): Upload {
    const upload = this.index.getSync(recordId(address)) as Upload | undefined;
    if (upload?.uploadId !== address.uploadId) throw s3Error('NoSuchUpload');
    return upload;
  }

  private inTurn<Result>(
    address: UploadAddress,
    task: (upload: Upload) => Promise<Result>,
  ): Promise<Result> {
    return this.writes.run(objectId(address), () => task(this.require(address)));
  }
}

function recordId({ bucket, key, uploadId }: UploadAddress): string {
  return `upload/${bucket}/${key}\0${uploadId}`;
}

function partsPrefix({ uploadId }: UploadAddress): string {
  return `part/${uploadId}/`;
}

function partId(address: UploadAddress, number: number): string {
  return partsPrefix(address) + String(number).padStart(5, '0');
}

function removal(address: UploadAddress, parts: Part[]): Change[] {
  const keys = [recordId(address), ...parts.map((part) => partId(address, part.number))];
  return keys.map((key) => ({ type: 'del', key }));
}

function chooseBlobs(parts: Part[], chosen: ChosenPart[]): Blob[] {
  if (chosen.some(({ number }, at) => number <= (chosen[at - 1]?.number ?? 0))) {
    throw s3Error('InvalidPartOrder');
  }
  const uploaded = new Map(parts.map((part) => [part.number, part.blob]));
  const blobs = chosen.map(({ number, etag }) => {
    const blob = uploaded.get(number);
    if (!blob || (etag !== etagOf(blob) && etag !== blob.md5)) throw s3Error('InvalidPart');
    return blob;
  });
  if (blobs.slice(0, -1).some(({ size }) => size < MIN_PART_BYTES)) throw s3Error('EntityTooSmall');
  return blobs;
}

function multipartEtag(blobs: Blob[]): string {
  const md5 = createHash('md5');
  for (const blob of blobs) md5.update(blob.md5, 'hex');
  return `"${md5.digest('hex')}-${blobs.length}"`;
}
