import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { printFault, toAwsError, type ReportFault } from '../aws/errors.ts';
import { percentDecode, requestTarget, type Handler } from '../aws/http.ts';
import { verifySignature, type Credentials } from '../aws/signature.ts';
import type { CopyTo } from '../disk/snapshot.ts';
import { readBucket } from './bucket.ts';
import { headersOf } from './call.ts';
import { allowOrigin, answerPreflight } from './cors.ts';
import { s3Error } from './errors.ts';
import { applyLifecycleRules } from './lifecycle.ts';
import { findOperation } from './routes.ts';
import type { Address } from './store/objects.ts';
import { openStore } from './store/store.ts';
import { sendXml } from './xml.ts';

export interface S3Options {
  folder: string;
  /** Each with the resolved properties of its `AWS::S3::Bucket`. */
  buckets: { name: string; properties: unknown }[];
  credentials: Credentials;
  /** What precedes `/BUCKET/KEY` in every path, such as `/_s3`. */
  basePath: string;
  /** Disk space that uploads leave free, so that databases can still write and users delete. */
  reservedBytes?: number;
  reportFault?: ReportFault;
}

export interface S3 {
  handle: Handler;
  copyTo: CopyTo;
  /** Expires the objects and aborts the uploads that the buckets' rules say are due. */
  applyLifecycle: (now?: Date) => Promise<void>;
  close: () => Promise<void>;
}

const MAX_KEY_BYTES = 1024;

export async function createS3({
  folder,
  buckets: declared,
  credentials,
  basePath,
  reservedBytes = 64 * 1024 * 1024,
  reportFault = printFault,
}: S3Options): Promise<S3> {
  const buckets = declared.map(({ name, properties }) => readBucket(name, properties));
  const store = await openStore(folder, reservedBytes);

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { path, query } = requestTarget(request);
    const address = addressOf(path.slice(basePath.length));
    const bucket = buckets.find(({ name }) => name === address.bucket);
    if (!bucket) throw s3Error('NoSuchBucket');

    if (request.method === 'OPTIONS') {
      answerPreflight(bucket.corsRules, request, response);
      return;
    }
    allowOrigin(bucket.corsRules, request, response);
    verifySignature(request, { credentials, service: 's3' });
    await store.ready();

    const call = { request, response, address, query, headers: headersOf(request, query), store };
    await findOperation(call)(call);
  }

  return {
    async handle(request, response) {
      response.setHeader('x-amz-request-id', randomUUID());
      // Objects share the app's origin here, so an uploaded page must never run as one of ours.
      response.setHeader('x-content-type-options', 'nosniff');
      response.setHeader('content-security-policy', 'sandbox');
      try {
        await serve(request, response);
      } catch (error) {
        const { code, message, status } = toAwsError(error, reportFault);
        if (response.headersSent) response.destroy();
        else sendXml(response, { Error: { Code: code, Message: message } }, status);
      }
    },
    async applyLifecycle(now = new Date()) {
      for (const bucket of buckets) await applyLifecycleRules(store, bucket, now);
    },
    copyTo: store.copyTo,
    close: store.close,
  };
}

function addressOf(path: string): Address {
  const [, bucket = '', ...segments] = path.split('/');
  const key = percentDecode(segments.join('/'));
  if (Buffer.byteLength(key) > MAX_KEY_BYTES) throw s3Error('KeyTooLongError');
  return { bucket, key };
}
