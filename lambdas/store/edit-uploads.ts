// Edits that are too large for a request reach the server through the bucket.
import { randomUUID } from 'node:crypto';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { z } from 'zod';
import { ApiError } from '#core/api/errors.ts';
import { Count } from '#core/records/common.ts';
import { ignoring } from '../runtime/errors.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { inBucket, s3ForBrowsers } from './bucket.ts';
import { editsKey } from './object-keys.ts';
import { readObject, removeObject } from './objects.ts';
import type { TranscriptionRef } from './transcription-record.ts';
import { changeItem } from './versioned.ts';

const UPLOAD_SECONDS = 15 * 60;

/** An address can be used until it expires, so an upload counts that long, even once it is saved. */
const RecentUploads = z.object({
  uploads: z.array(z.object({ key: z.string(), bytes: Count, expires_at_ms: Count })),
  version: Count,
});

const MOST_RECENT_MB = 256;
const MOST_RECENT_UPLOADS = 100;

/** Edits count against no quota, so this bounds them. It removes those that were never saved. */
async function reserveRoom(
  runtime: Runtime,
  userId: string,
  wanted: { key: string; bytes: number },
): Promise<void> {
  const item = {
    place: { table: 'USERS_TABLE', pk: userId, sk: 'edit-uploads' } as const,
    schema: RecentUploads,
    initial: { uploads: [], version: 0 },
  };
  await changeItem(runtime, item, async (recent) => {
    const now = Date.now();
    const uploads = [{ ...wanted, expires_at_ms: now + UPLOAD_SECONDS * 1000 }];
    for (const upload of recent.uploads) {
      if (upload.expires_at_ms > now) uploads.push(upload);
      else await removeObject(runtime, upload.key);
    }
    const bytes = uploads.reduce((sum, upload) => sum + upload.bytes, 0);
    if (bytes <= MOST_RECENT_MB * 2 ** 20 && uploads.length <= MOST_RECENT_UPLOADS) {
      return { ...recent, uploads };
    }
    const limit = `${MOST_RECENT_UPLOADS}, of ${MOST_RECENT_MB} MB in all`;
    throw new ApiError('RATE_LIMITED', `Large saves are limited to ${limit}, in 15 minutes.`);
  });
}

/** The address takes a body of exactly this size. */
export async function signEditsUpload(
  runtime: Runtime,
  ref: TranscriptionRef,
  bytes: number,
): Promise<{ uploadId: string; url: string }> {
  const uploadId = randomUUID();
  const key = editsKey(ref, uploadId);
  await reserveRoom(runtime, ref.user_id, { key, bytes });
  const object = { ...inBucket(runtime, key), ContentLength: bytes };
  const url = await getSignedUrl(s3ForBrowsers(runtime), new PutObjectCommand(object), {
    expiresIn: UPLOAD_SECONDS,
    signableHeaders: new Set(['content-length']),
  });
  return { uploadId, url };
}

/** Gives an upload's text, once. */
export async function takeEditsUpload(
  runtime: Runtime,
  ref: TranscriptionRef,
  uploadId: string,
): Promise<string | undefined> {
  const key = editsKey(ref, uploadId);
  const bytes = await readObject(runtime, key).catch(ignoring('NoSuchKey'));
  await removeObject(runtime, key);
  return bytes && new TextDecoder().decode(bytes);
}
