import { type ByteSource, slice } from '../byte-source.ts';
import { positionsOf, splitChain } from './chain.ts';
import { endOfContent } from './padding.ts';
import type { Structure } from './structure.ts';

// https://www.rfc-editor.org/rfc/rfc3533#section-6
const MAX_PAGE_BYTES = 65_307;
const PAGE_HEADER_BYTES = 27;
const MAX_SEGMENTS = 255;
/** How a stream's first page begins: the mark, the version, a flag and a position of zero. */
const FIRST_PAGE = Buffer.from('OggS\0\x02\0\0\0\0\0\0\0\0', 'latin1');

async function endOfPage(bytes: ByteSource, pageAt: number): Promise<number> {
  const header = await bytes.read(pageAt, PAGE_HEADER_BYTES + MAX_SEGMENTS);
  const bodyAt = PAGE_HEADER_BYTES + (header[PAGE_HEADER_BYTES - 1] ?? 0);
  return header.subarray(PAGE_HEADER_BYTES, bodyAt).reduce((sum, n) => sum + n, pageAt + bodyAt);
}

async function* laterStarts(bytes: ByteSource): AsyncGenerator<number> {
  let groupEnd = 0;
  for await (const pageAt of positionsOf(bytes, FIRST_PAGE)) {
    // Streams that play together have their first pages side by side.
    if (pageAt !== groupEnd) yield pageAt;
    groupEnd = await endOfPage(bytes, pageAt);
  }
}

/** An Ogg file declares no size, but its last page does. */
export async function inspectOgg(bytes: ByteSource): Promise<Structure> {
  const contentEnd = await endOfContent(bytes);
  const tailAt = Math.max(0, contentEnd - MAX_PAGE_BYTES);
  const lastPageAt = (await bytes.read(tailAt, MAX_PAGE_BYTES)).lastIndexOf('OggS\0');
  const end = lastPageAt < 0 ? Infinity : await endOfPage(bytes, tailAt + lastPageAt);
  const pages = slice(bytes, 0, end);
  return { cutOff: end > bytes.size, parts: await splitChain(pages, laterStarts(pages)) };
}
