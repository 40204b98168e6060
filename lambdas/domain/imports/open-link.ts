import { decodeText } from '#core/formats/read/decode-text.ts';
import { OutboundError, statusFailure } from '../outbound/errors.ts';
import type { Guard } from '../outbound/guard.ts';
import { type Answer, requestAddress } from '../outbound/request.ts';
import { kindOfDocument } from './documents.ts';
import { pageRefusal, type Source } from './file-hosts.ts';

const SNIFFED_BYTES = 512;

export interface OpenLink extends Answer {
  /** Whether it is a page or a feed, and so no media. Its bytes decide: many types are wrong. */
  isMarkup: boolean;
  /** Where in the file `body` starts. */
  firstByte: number;
  /** Of the whole file, if the server says. */
  sizeBytes: number | null;
  /** Changes when the file does. Null if the server gives no way to tell. */
  edition: string | null;
}

/** Gives the start of a body, and the body as if nothing had been read. */
async function peek(body: Answer['body']): Promise<{ start: Buffer; whole: Answer['body'] }> {
  let start = Buffer.alloc(0);
  while (start.length < SNIFFED_BYTES) {
    const next = await body.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  async function* whole(): Answer['body'] {
    yield start;
    yield* body;
  }
  return { start: start.subarray(0, SNIFFED_BYTES), whole: whole() };
}

function extentOf({ status, headers }: Answer): Pick<OpenLink, 'firstByte' | 'sizeBytes'> {
  const range = /^bytes (\d+)-\d+\/(\d{1,15})$/.exec(headers.get('content-range') ?? '');
  if (status === 206 && range) return { firstByte: Number(range[1]), sizeBytes: Number(range[2]) };

  // The length of a compressed answer is not the file's.
  const isCompressed = (headers.get('content-encoding') ?? 'identity') !== 'identity';
  const length = headers.get('content-length') ?? '';
  const isKnown = !isCompressed && /^\d{1,15}$/.test(length);
  return { firstByte: 0, sizeBytes: isKnown ? Number(length) : null };
}

/** Starts to fetch a link. A server may ignore `fromByte`, and `firstByte` then says so. */
export async function openLink(
  guard: Guard,
  source: Source,
  { fromByte = 0, signal }: { fromByte?: number; signal: AbortSignal },
): Promise<OpenLink> {
  const headers = {
    'accept-encoding': 'identity',
    ...(fromByte > 0 && { range: `bytes=${fromByte}-` }),
  };
  const answer = await requestAddress(guard, source.url, { headers, signal });
  if (answer.status >= 300) {
    await answer.discard();
    const isWithheld = source.platform !== 'direct' && [401, 403].includes(answer.status);
    throw isWithheld ? pageRefusal(source) : statusFailure(answer.url, answer.status);
  }

  const { start, whole } = await peek(answer.body);
  const { firstByte, sizeBytes } = extentOf(answer);
  const document = firstByte === 0 && kindOfDocument(start);
  if (document) {
    await answer.discard();
    throw new OutboundError(`This link leads to ${document}, and not to audio or video.`);
  }
  const validator = answer.headers.get('etag') ?? answer.headers.get('last-modified');
  return {
    ...answer,
    body: whole,
    isMarkup: firstByte === 0 && /^\s*<[?!a-z]/i.test(decodeText(start).text),
    firstByte,
    sizeBytes,
    edition: validator !== null && sizeBytes !== null ? `${validator} ${sizeBytes}` : null,
  };
}
