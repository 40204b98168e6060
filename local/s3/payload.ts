import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { z } from 'zod';
import { bodyChunks, collect } from '../aws/request-body.ts';
import { decodeAwsChunked } from './aws-chunked.ts';
import type { Call } from './call.ts';
import { s3Error } from './errors.ts';
import type { Content } from './store/blobs.ts';
import { parseXml } from './xml.ts';

export const MAX_PUT_BYTES = 5 * 1024 ** 3;
/** Room for 10,000 parts with their checksums, or 1,000 of the longest keys. */
const MAX_XML_BYTES = 4 * 1024 ** 2;

const CONTENT_SHA256 = 'x-amz-content-sha256';
const UNSIGNED = 'UNSIGNED-PAYLOAD';
const CHUNKED = 'STREAMING-UNSIGNED-PAYLOAD-TRAILER';

interface Digest {
  update: (chunk: Buffer) => unknown;
  digest: () => Buffer;
}

/** By the header or trailer that carries each one, in base64. */
const CHECKSUMS: Record<string, () => Digest> = {
  'content-md5': () => createHash('md5'),
  'x-amz-checksum-crc32': createCrc32,
  'x-amz-checksum-sha1': () => createHash('sha1'),
  'x-amz-checksum-sha256': () => createHash('sha256'),
};
const UNSUPPORTED_CHECKSUMS = ['x-amz-checksum-crc32c', 'x-amz-checksum-crc64nvme'];

/** The request's body. Reading it to the end throws if its length or a checksum is wrong. */
export function payloadOf({ request, headers }: Call, maxBytes: number): Content {
  const signedHash = headers.get(CONTENT_SHA256) ?? UNSIGNED;
  const isChunked = signedHash === CHUNKED;
  if (!isChunked && signedHash.startsWith('STREAMING-')) {
    throw s3Error('NotImplemented', 'Chunks with their own signatures are not supported.');
  }

  const length = headers.get(isChunked ? 'x-amz-decoded-content-length' : 'content-length') ?? '';
  if (!/^\d+$/.test(length)) throw s3Error('MissingContentLength');
  const size = Number(length);
  if (size > maxBytes) throw s3Error('EntityTooLarge');

  const trailers = new Map<string, string>();
  const checks = checksumChecks(headers, trailers);
  if (!isChunked && signedHash !== UNSIGNED) checks.push(signedHashCheck(signedHash));

  const body = bodyChunks(request);
  return {
    size,
    chunks: checked(isChunked ? decodeAwsChunked(body, trailers) : body, size, checks),
  };
}

export async function readXml<Document>(
  call: Call,
  schema: z.ZodType<Document>,
): Promise<Document> {
  return parseXml(await collect(payloadOf(call, MAX_XML_BYTES).chunks, MAX_XML_BYTES), schema);
}

interface Check {
  digest: Digest;
  verify: (actual: Buffer) => void;
}

function checksumChecks(headers: Map<string, string>, trailers: Map<string, string>): Check[] {
  const isDeclared = (name: string): boolean =>
    headers.has(name) || headers.get('x-amz-trailer') === name;

  const unsupported = UNSUPPORTED_CHECKSUMS.find(isDeclared);
  if (unsupported) throw s3Error('NotImplemented', `${unsupported} is not supported.`);

  return Object.entries(CHECKSUMS)
    .filter(([name]) => isDeclared(name))
    .map(([name, createDigest]) => ({
      digest: createDigest(),
      verify(actual) {
        const expected = headers.get(name) ?? trailers.get(name);
        if (actual.toString('base64') !== expected) throw s3Error('BadDigest');
      },
    }));
}

function signedHashCheck(expected: string): Check {
  return {
    digest: createHash('sha256'),
    verify(actual) {
      if (actual.toString('hex') !== expected) throw s3Error('XAmzContentSHA256Mismatch');
    },
  };
}

async function* checked(
  chunks: AsyncIterable<Buffer>,
  size: number,
  checks: Check[],
): AsyncGenerator<Buffer> {
  let received = 0;
  for await (const chunk of chunks) {
    received += chunk.length;
    if (received > size) break;
    for (const { digest } of checks) digest.update(chunk);
    yield chunk;
  }
  if (received !== size) throw s3Error('IncompleteBody');
  for (const { digest, verify } of checks) verify(digest.digest());
}

function createCrc32(): Digest {
  let value = 0;
  return {
    update: (chunk) => (value = crc32(chunk, value)),
    digest() {
      const bytes = Buffer.alloc(4);
      bytes.writeUInt32BE(value);
      return bytes;
    },
  };
}
