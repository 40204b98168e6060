import { ApiError } from '#core/api/errors.ts';
import type { LinkPreview } from '#core/records/link-preview.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { countWithinHour } from '../../store/rate-limits.ts';
import { OutboundError } from '../outbound/errors.ts';
import { guardOf } from '../outbound/guard.ts';
import { readUpTo } from '../outbound/request.ts';
import { readFeed } from './feed.ts';
import { pageRefusal, sourceOf } from './file-hosts.ts';
import { nameOfFile } from './file-name.ts';
import { openLink } from './open-link.ts';

const LINKS_AN_HOUR = 600;
/** Leaves a call of 30 seconds the time to read a long feed. */
const ANSWER_WITHIN_MS = 18_000;
const MAX_FEED_BYTES = 16_000_000;

export async function countLookUp(runtime: Runtime, userId: string): Promise<void> {
  if (await countWithinHour(runtime, `link ${userId}`, LINKS_AN_HOUR)) return;
  throw new ApiError('RATE_LIMITED', `You can look up ${LINKS_AN_HOUR} links an hour.`);
}

export async function previewOf(
  runtime: Runtime,
  userId: string,
  link: string,
): Promise<LinkPreview> {
  await countLookUp(runtime, userId);
  return lookUp(runtime, link);
}

/** Finds out what a link leads to. Of a media file, it reads only the start. */
export async function lookUp(runtime: Runtime, link: string): Promise<LinkPreview> {
  const source = sourceOf(link);
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const opened = await openLink(guardOf(runtime), source, { signal });
  try {
    if (opened.isMarkup) {
      const feed = readFeed(await readUpTo(opened.body, MAX_FEED_BYTES), opened.url);
      if (!feed) throw pageRefusal(source);
      return feed;
    }
    if (opened.sizeBytes === 0) throw new OutboundError('This link leads to an empty file.');
    const { url, platform } = source;
    return { kind: 'file', ...nameOfFile(url, opened), size_bytes: opened.sizeBytes, platform };
  } finally {
    await opened.discard();
  }
}
