import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';

export const DEFAULT_HUB = 'https://huggingface.co';

const MAX_REDIRECTS = 5;
const SILENCE_LIMIT_MS = 60_000;
/** Tries in a row that bring no new bytes. A download that keeps moving is never given up. */
const MAX_FRUITLESS_TRIES = 3;
const RETRY_DELAY_MS = 500;

/** The hub answered, and the answer was no. */
export class HubRefused extends Error {
  constructor(
    url: string,
    readonly status: number,
  ) {
    super(`${new URL(url).pathname} answered ${status}`);
  }

  get isFinal(): boolean {
    return this.status < 500 && this.status !== 408 && this.status !== 429;
  }
}

export interface HubFile {
  url: string;
  bytes: number;
  /** Published for large files only. */
  sha256?: string;
  commit?: string;
}

/** Follows redirects by hand, because the hub puts a large file's checksum on the redirect. */
export async function describeFile(url: string): Promise<HubFile> {
  let address = url;
  let commit: string | undefined;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const { status, ok, headers } = await fetch(address, {
      method: 'HEAD',
      redirect: 'manual',
      headers: { 'accept-encoding': 'identity' },
      signal: AbortSignal.timeout(SILENCE_LIMIT_MS),
    });
    const location = headers.get('location');
    if (!ok && !location) throw new HubRefused(url, status);

    commit ??= headers.get('x-repo-commit') ?? undefined;
    const linkedSize = headers.get('x-linked-size');
    if (location && !ok && !linkedSize) {
      address = new URL(location, address).href;
      continue;
    }
    const tag = headers.get('x-linked-etag') ?? headers.get('etag') ?? '';
    const bytes = Number(linkedSize ?? headers.get('content-length'));
    return { url, bytes, commit, sha256: /\b[0-9a-f]{64}\b/.exec(tag)?.[0] };
  }
  throw new Error('too many redirects');
}

export async function fetchSmallFile(url: string): Promise<Uint8Array> {
  const response = await fetch(url, { signal: AbortSignal.timeout(SILENCE_LIMIT_MS) });
  if (!response.ok) throw new HubRefused(url, response.status);
  return new Uint8Array(await response.arrayBuffer());
}

async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => undefined))?.size ?? 0;
}

async function fetchRest(
  url: string,
  path: string,
  onSize: (bytes: number) => void,
): Promise<void> {
  const kept = await sizeOf(path);
  const stalled = new AbortController();
  const watchdog = setTimeout(() => stalled.abort(), SILENCE_LIMIT_MS);
  try {
    const headers: Record<string, string> = kept > 0 ? { range: `bytes=${kept}-` } : {};
    const response = await fetch(url, { headers, signal: stalled.signal });
    if (!response.ok || !response.body) throw new HubRefused(url, response.status);

    const resumed = response.status === 206;
    let size = resumed ? kept : 0;
    async function* counted(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      for await (const part of body) {
        watchdog.refresh();
        size += part.length;
        onSize(size);
        yield part;
      }
    }
    await pipeline(counted(response.body), createWriteStream(path, { flags: resumed ? 'a' : 'w' }));
  } finally {
    clearTimeout(watchdog);
  }
}

async function sha256Of(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path, { highWaterMark: 1 << 20 }), hash);
  return hash.digest('hex');
}

/** Downloads a file, going on from whatever `path` already holds, and checks it. */
export async function downloadFile(
  file: HubFile,
  path: string,
  onSize: (bytes: number) => void,
): Promise<void> {
  let mostKept = await sizeOf(path);
  let fruitlessTries = 0;
  for (;;) {
    try {
      const isWhole = file.bytes > 0 && mostKept >= file.bytes;
      if (!isWhole) await fetchRest(file.url, path, onSize);
      if ((await sizeOf(path)) >= file.bytes) break;
      throw new Error('the download ended early');
    } catch (error) {
      const kept = await sizeOf(path);
      fruitlessTries = kept > mostKept ? 0 : fruitlessTries + 1;
      mostKept = Math.max(kept, mostKept);
      const isFinal = error instanceof HubRefused && error.isFinal;
      if (isFinal || fruitlessTries >= MAX_FRUITLESS_TRIES) throw error;
      await sleep(RETRY_DELAY_MS * 2 ** fruitlessTries);
    }
  }

  if (file.sha256 && (await sha256Of(path)) !== file.sha256) {
    await rm(path);
    throw new Error('the download did not match its checksum');
  }
}
