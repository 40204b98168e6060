import { randomBytes } from 'node:crypto';
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { GetObjectCommand, PutObjectCommand } from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { decodeAwsChunked } from '#local/s3/aws-chunked.ts';
import { outcome, temporaryFolder, withRawBody } from '../aws/loopback.ts';
import { Bucket, MIB, presigningClient, s3Client, startS3 } from './server.ts';

const Key = 'object';
const DAY_MS = 24 * 3600 * 1000;
let folder, server, s3;

async function start(options) {
  server = await startS3(join(folder, 's3'), options);
  s3 = s3Client(server.endpoint);
}
beforeEach(async () => {
  folder = temporaryFolder();
  await start();
});
afterEach(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
  expect(server.faults).toEqual([]);
});

const put = (Key, Body = 'x', more = {}) => s3.putObject({ Bucket, Key, Body, ...more });
const text = async (Key) => (await s3.getObject({ Bucket, Key })).Body.transformToString();
const listed = async () => ((await s3.listObjectsV2({ Bucket })).Contents ?? []).map((o) => o.Key);
const blobCount = (name = 's3') => readdirSync(join(folder, name, 'blobs')).length;
const presign = (command) => getSignedUrl(presigningClient(server.endpoint), command);

async function startUpload(Key, ...bodies) {
  const upload = {
    Bucket,
    Key,
    UploadId: (await s3.createMultipartUpload({ Bucket, Key })).UploadId,
  };
  const Parts = [];
  for (const [at, Body] of bodies.entries()) {
    const { ETag } = await s3.uploadPart({ ...upload, PartNumber: at + 1, Body });
    Parts.push({ PartNumber: at + 1, ETag });
  }
  return { ...upload, MultipartUpload: { Parts } };
}

/** Sends half of a body, and waits until the server is writing it. */
async function startHalfAPut() {
  const before = blobCount();
  const url = await presign(new PutObjectCommand({ Bucket, Key }));
  const sending = request(url, { method: 'PUT', headers: { 'content-length': 8 } });
  sending.on('error', () => undefined).write('half');
  await expect.poll(blobCount).toBe(before + 1);
  return sending;
}

describe('on disk', () => {
  it('keeps apart keys that a file system would confuse, in the order of their bytes', async () => {
    const keys = ['../../up', 'A', 'CON', 'a', 'a/', 'a//b', 'a/b', 'e\u0301', 'x'.repeat(1024)];
    keys.push('é', '\uff5e', '😀');
    for (const key of keys) await put(key, key);
    expect(await listed()).toEqual(keys);
    expect(await Promise.all(keys.map(text))).toEqual(keys);
    expect(readdirSync(folder)).toEqual(['s3']);
    expect(await outcome(put('x'.repeat(1025)))).toBe('KeyTooLongError');
  });

  it('keeps objects and open uploads across a restart', async () => {
    await put('kept', 'hello');
    const upload = await startUpload(Key, 'part');
    await server.close();
    await start();
    await s3.completeMultipartUpload(upload);
    expect([await text('kept'), await text(Key)]).toEqual(['hello', 'part']);
  });

  it('leaves no bytes behind a replacement, a refusal, an abort or a deletion', async () => {
    await put(Key, 'first');
    await put(Key, 'second');
    await outcome(put(Key, 'refused', { IfNoneMatch: '*' }));
    await s3.abortMultipartUpload(await startUpload(Key, 'aborted'));
    const upload = await startUpload(Key, 'used', 'left out');
    upload.MultipartUpload.Parts.pop();
    await s3.completeMultipartUpload(upload);
    expect(blobCount()).toBe(1);
    await s3.deleteObject({ Bucket, Key });
    expect(blobCount()).toBe(0);
  });

  it('keeps the old object when an upload is cut off', async () => {
    await put(Key, 'old');
    (await startHalfAPut()).destroy();
    await expect.poll(blobCount).toBe(1);
    expect(await text(Key)).toBe('old');
  });

  it('clears at start what a crash left half written', async () => {
    await put(Key, 'old');
    const sending = await startHalfAPut();
    cpSync(join(folder, 's3'), join(folder, 'crashed'), { recursive: true });
    sending.destroy();
    await expect.poll(blobCount).toBe(1);

    expect(blobCount('crashed')).toBe(2);
    await (await startS3(join(folder, 'crashed'))).close();
    expect(blobCount('crashed')).toBe(1);
  });

  it('finishes a download whose object is deleted under it', async () => {
    const part = randomBytes(12 * MIB);
    await s3.completeMultipartUpload(await startUpload(Key, part, part, 'end'));
    const { Body } = await s3.getObject({ Bucket, Key });
    await s3.deleteObject({ Bucket, Key });
    expect((await buffer(Body)).subarray(24 * MIB).toString()).toBe('end');
    await expect.poll(blobCount).toBe(0);
  });

  it('lets go of an object when a player hangs up', async () => {
    await put(Key, randomBytes(16 * MIB));
    (await s3.getObject({ Bucket, Key })).Body.destroy();
    await s3.deleteObject({ Bucket, Key });
    await expect.poll(blobCount).toBe(0);
  });

  it('says so when the disk is full, and still reads and deletes', async () => {
    await put(Key, 'old');
    await server.close();
    await start({ reservedBytes: Infinity });
    await expect(put(Key, randomBytes(3 * MIB))).rejects.toThrow('disk is full');
    expect(await text(Key)).toBe('old');
    await s3.deleteObject({ Bucket, Key });
    expect(blobCount()).toBe(0);
  });

  it('refuses a folder that is in use, or in a later format', async () => {
    await expect(startS3(join(folder, 's3'))).rejects.toThrow('another server is using it');
    writeFileSync(join(folder, 's3', 'format-version'), '2\n');
    await expect(startS3(join(folder, 's3'))).rejects.toThrow('is in format 2');
  });
});

describe('uploads and lifecycle', () => {
  it('pages through the uploads under a prefix', async () => {
    const ids = [];
    for (const key of ['a/1', 'a/1', 'a/2', 'b']) ids.push((await startUpload(key)).UploadId);
    const query = { Bucket, Prefix: 'a/', MaxUploads: 1 };
    const first = await s3.listMultipartUploads(query);
    const rest = await s3.listMultipartUploads({
      ...query,
      MaxUploads: 5,
      KeyMarker: first.NextKeyMarker,
      UploadIdMarker: first.NextUploadIdMarker,
    });
    expect([first.IsTruncated, rest.IsTruncated]).toEqual([true, false]);
    expect([...first.Uploads, ...rest.Uploads].map((u) => u.UploadId)).toEqual(ids.slice(0, 3));
  });

  it('aborts uploads and expires objects when their rules say', async () => {
    await put('exports/all.zip');
    await put('media/talk.mp3');
    await startUpload(Key, 'part');
    const after = async (days) => {
      await server.service.applyLifecycle(new Date(Date.now() + days * DAY_MS));
      return [await listed(), (await s3.listMultipartUploads({ Bucket })).Uploads?.length ?? 0];
    };
    expect(await after(0.9)).toEqual([['exports/all.zip', 'media/talk.mp3'], 1]);
    expect(await after(2)).toEqual([['exports/all.zip', 'media/talk.mp3'], 0]);
    expect(await after(4)).toEqual([['media/talk.mp3'], 0]);
    expect(blobCount()).toBe(1);
  });
});

describe('in a browser', () => {
  const origin = 'https://app.example.com';

  it("answers preflights from the bucket's rules", async () => {
    const preflight = (origin, method, headers) =>
      fetch(`${server.endpoint}/${Bucket}/${Key}`, {
        method: 'OPTIONS',
        headers: {
          origin,
          'access-control-request-method': method,
          'access-control-request-headers': headers,
        },
      });
    expect(
      Object.fromEntries((await preflight(origin, 'PUT', 'content-type')).headers),
    ).toMatchObject({
      'access-control-allow-origin': origin,
      'access-control-allow-headers': 'content-type',
      'access-control-max-age': '600',
    });
    expect((await preflight('https://example.org', 'PUT', 'content-type')).status).toBe(403);
    expect((await preflight(origin, 'DELETE', 'content-type')).status).toBe(403);
    expect((await preflight(origin, 'PUT', 'x-other')).status).toBe(403);
  });

  it('lets an allowed page read a refusal, so that it can ask for a new address', async () => {
    const response = await fetch(`${server.endpoint}/${Bucket}/${Key}`, { headers: { origin } });
    expect(response.status).toBe(403);
    expect(response.headers.get('access-control-allow-origin')).toBe(origin);
    expect(response.headers.get('access-control-expose-headers')).toBe('ETag');
  });

  it('serves an uploaded page in a sandbox', async () => {
    await put(Key, '<script>alert(1)</script>', { ContentType: 'text/html' });
    const { headers } = await fetch(await presign(new GetObjectCommand({ Bucket, Key })));
    expect(headers.get('content-security-policy')).toBe('sandbox');
    expect(headers.get('x-content-type-options')).toBe('nosniff');
  });
});

describe('bad requests', () => {
  it("can't turn an upload address into a copy", async () => {
    await put('private', 'secret');
    const response = await fetch(await presign(new PutObjectCommand({ Bucket, Key })), {
      method: 'PUT',
      headers: { 'x-amz-copy-source': `${Bucket}/private` },
    });
    expect(response.status).toBe(403);
    expect(await listed()).toEqual(['private']);
  });

  it('refuses an operation that it lacks, and spares the object', async () => {
    await put(Key, 'hello');
    const tagging = s3.putObjectTagging({ Bucket, Key, Tagging: { TagSet: [] } });
    expect(await outcome(tagging)).toBe('NotImplemented');
    expect(await text(Key)).toBe('hello');
  });

  it.each(['filename="会議"', 'a\r\nSet-Cookie: b'])(
    'refuses the disposition %j',
    async (value) => {
      await put(Key);
      const read = s3.getObject({ Bucket, Key, ResponseContentDisposition: value });
      expect(await outcome(read)).toBe('InvalidArgument');
    },
  );

  it('refuses a stream that is shorter or longer than it declared', async () => {
    for (const ContentLength of [3, 5]) {
      const body = Readable.from([Buffer.from('four')]);
      expect(await outcome(put(Key, body, { ContentLength }))).toBe('IncompleteBody');
    }
    expect(blobCount()).toBe(0);
  });

  it.each([
    '',
    '<Delete>',
    '<Delete><Object><Key>&#x110000;</Key></Object></Delete>',
    '<Delete><Object><Key><a/></Key></Object></Delete>',
    '<a>'.repeat(20_000),
  ])('refuses malformed XML (%#)', async (body) => {
    const client = withRawBody(s3Client(server.endpoint), body);
    const deletion = client.deleteObjects({ Bucket, Delete: { Objects: [{ Key }] } });
    expect(await outcome(deletion)).toBe('MalformedXML');
  });

  it('refuses any change to a presigned address', async () => {
    await put(Key);
    const url = await presign(new GetObjectCommand({ Bucket, Key }));
    const position = fc.integer({ min: server.endpoint.length + 1, max: url.length - 1 });
    const insertion = fc.constantFrom('%', '%ff', '%00', '/x', '&q', '=', ';', '9'.repeat(30), 'é');
    await fc.assert(
      fc.asyncProperty(position, insertion, async (at, inserted) => {
        const response = await fetch(url.slice(0, at) + inserted + url.slice(at + 1));
        const isUnchanged = inserted === url[at];
        expect(isUnchanged ? [200] : [400, 403, 404]).toContain(response.status);
        await response.arrayBuffer();
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('aws-chunked bodies', () => {
  const framed = Buffer.from('3\r\na\r\n\r\n2\r\nbc\r\n0\r\nx-amz-checksum-crc32:AAAAAA==\r\n\r\n');

  it('decodes the same wherever the network splits them', async () => {
    for (let at = 0; at <= framed.length; at++) {
      const trailers = new Map();
      const pieces = Readable.from([framed.subarray(0, at), framed.subarray(at)]);
      expect((await buffer(decodeAwsChunked(pieces, trailers))).toString()).toBe('a\r\nbc');
      expect([...trailers]).toEqual([['x-amz-checksum-crc32', 'AAAAAA==']]);
    }
  });

  it.each(['5\r\nab', 'zz\r\n', '-1\r\n', '1'.repeat(2000)])(
    'refuses bad framing (%#)',
    async (body) => {
      const decoded = buffer(decodeAwsChunked(Readable.from([Buffer.from(body)]), new Map()));
      expect(await outcome(decoded)).toBe('IncompleteBody');
    },
  );
});
