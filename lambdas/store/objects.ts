import { createReadStream, createWriteStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  DeleteObjectCommand,
  DeleteObjectsCommand,
  GetObjectCommand,
  HeadObjectCommand,
  paginateListObjectsV2,
  PutObjectCommand,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { ignoring } from '../runtime/errors.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { inBucket, s3 } from './bucket.ts';

export async function objectSize(runtime: Runtime, key: string): Promise<number | undefined> {
  const command = new HeadObjectCommand(inBucket(runtime, key));
  return (await s3(runtime).send(command).catch(ignoring('NotFound')))?.ContentLength;
}

export async function readObject(
  runtime: Runtime,
  key: string,
  range?: { firstByte: number; lastByte: number },
): Promise<Uint8Array> {
  const Range = range && `bytes=${range.firstByte}-${range.lastByte}`;
  const { Body } = await s3(runtime).send(
    new GetObjectCommand({ ...inBucket(runtime, key), Range }),
  );
  return (await Body?.transformToByteArray()) ?? new Uint8Array();
}

export async function writeObject(
  runtime: Runtime,
  key: string,
  body: Uint8Array,
  headers: { ContentType: string; ContentEncoding?: 'gzip' },
): Promise<void> {
  await s3(runtime).send(
    new PutObjectCommand({ ...inBucket(runtime, key), Body: body, ...headers }),
  );
}

/** Streams a body of any length, in parts. */
export async function uploadStream(
  runtime: Runtime,
  key: string,
  body: Readable,
  contentType: string,
): Promise<void> {
  const params = { ...inBucket(runtime, key), Body: body, ContentType: contentType };
  await new Upload({ client: s3(runtime), params, partSize: 16 * 1024 * 1024 }).done();
}

export function uploadFile(
  runtime: Runtime,
  key: string,
  path: string,
  contentType = 'application/octet-stream',
): Promise<void> {
  return uploadStream(runtime, key, createReadStream(path), contentType);
}

export async function openObject(runtime: Runtime, key: string): Promise<Readable> {
  const { Body } = await s3(runtime).send(new GetObjectCommand(inBucket(runtime, key)));
  return Body as Readable;
}

export async function downloadFile(runtime: Runtime, key: string, path: string): Promise<void> {
  await pipeline(await openObject(runtime, key), createWriteStream(path));
}

export async function removeObject(runtime: Runtime, key: string): Promise<void> {
  await s3(runtime).send(new DeleteObjectCommand(inBucket(runtime, key)));
}

export async function removeObjectsUnder(runtime: Runtime, prefix: string): Promise<void> {
  const client = s3(runtime);
  const Bucket = runtime.setting('MEDIA_BUCKET');
  // A page of a listing is 1,000 keys, which is also the most that one deletion takes.
  for await (const page of paginateListObjectsV2({ client }, { Bucket, Prefix: prefix })) {
    const Objects = (page.Contents ?? []).map(({ Key }) => ({ Key }));
    if (Objects.length === 0) continue;
    const command = new DeleteObjectsCommand({ Bucket, Delete: { Objects, Quiet: true } });
    const [failure] = (await client.send(command)).Errors ?? [];
    if (failure)
      throw new Error(`Could not delete ${failure.Key ?? prefix}: ${failure.Code ?? ''}`);
  }
}
