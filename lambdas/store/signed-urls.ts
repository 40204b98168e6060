import { GetObjectCommand } from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import contentDisposition from 'content-disposition';
import type { Runtime } from '../runtime/runtime.ts';
import { inBucket, s3, s3ForBrowsers } from './bucket.ts';

const READ_SECONDS = 60 * 60;

/** S3 refuses a header that isn't Latin-1, so the real name travels percent-encoded beside this. */
function asciiName(fileName: string): string {
  return fileName.replace(/[^\x20-\x7e]|%/gu, '_');
}

export interface AddressOptions {
  contentType?: string;
  saveAs?: string;
  /** How long the address works. */
  seconds?: number;
}

export function urlForBrowser(
  runtime: Runtime,
  key: string,
  { contentType, saveAs, seconds = READ_SECONDS }: AddressOptions = {},
): Promise<string> {
  const command = new GetObjectCommand({
    ...inBucket(runtime, key),
    ResponseContentType: contentType,
    ResponseContentDisposition:
      saveAs && contentDisposition(saveAs, { fallback: asciiName(saveAs) }),
  });
  return getSignedUrl(s3ForBrowsers(runtime), command, { expiresIn: seconds });
}

/** For a decoder that reads the object by range. */
export function urlForDecoder(runtime: Runtime, key: string): Promise<string> {
  const command = new GetObjectCommand(inBucket(runtime, key));
  return getSignedUrl(s3(runtime), command, { expiresIn: READ_SECONDS });
}
