import type { ByteSource } from '../byte-source.ts';
import { positionsOf, splitChain } from './chain.ts';
import { compareSize, type Structure } from './structure.ts';

// Element ids, from https://www.matroska.org/technical/elements.html
const HEADER_ID = Buffer.from('1a45dfa3', 'hex');
const SEGMENT_ID = Buffer.from('18538067', 'hex');
const CUES_ID = Buffer.from('1c53bb6b', 'hex');
const MAX_HEADER_BYTES = 64;

/** Four bytes can turn up in sound by chance, so a header must also name its type. */
async function* headersFrom(bytes: ByteSource, from: number): AsyncGenerator<number> {
  for await (const at of positionsOf(bytes, HEADER_ID, from)) {
    const header = await bytes.read(at, MAX_HEADER_BYTES);
    if (header.includes('webm') || header.includes('matroska')) yield at;
  }
}

export async function inspectMatroska(bytes: ByteSource, head: Buffer): Promise<Structure> {
  const segmentAt = head.indexOf(SEGMENT_ID);
  const sizeAt = segmentAt + SEGMENT_ID.length;
  if (segmentAt < 0 || head.length < sizeAt + 8) return {};

  // The leading zeros of a size give its width. All ones after them mean "not known yet".
  const width = Math.min(8, Math.clz32(head.readUInt8(sizeAt)) - 23);
  const allOnes = (1n << BigInt(7 * width)) - 1n;
  const size = (head.readBigUInt64BE(sizeAt) >> BigInt(64 - 8 * width)) & allOnes;
  const end = size === allOnes ? undefined : sizeAt + width + Number(size);
  if (end && compareSize(bytes, end).cutOff) return { cutOff: true };
  const parts = await splitChain(bytes, headersFrom(bytes, end ?? sizeAt));
  if (end === undefined || parts.length > 1) return { parts };

  const isWebm = head.subarray(0, segmentAt).includes('webm');
  return isWebm && head.includes(CUES_ID) ? { webType: 'webm' } : {};
}
