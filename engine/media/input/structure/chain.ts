/**
 * A chain is whole recordings end to end, as a radio stream or `cat` leaves them. FFmpeg reads them
 * all by the first one's header, and stops or makes noise where the channels, rate or codec
 * change. So each part is read as a file of its own.
 */
import { refusals } from '../../refusals.ts';
import { type ByteSource, slice } from '../byte-source.ts';

/** A radio stream starts a new part with each song. */
const MAX_PARTS = 5000;
const SEARCH_BYTES = 1024 * 1024;

export function checkPartCount(count: number): void {
  if (count > MAX_PARTS) throw refusals.tooManyParts(MAX_PARTS);
}

export async function* positionsOf(
  bytes: ByteSource,
  mark: Buffer,
  from = 0,
): AsyncGenerator<number> {
  for (let start = from; start < bytes.size; start += SEARCH_BYTES) {
    const block = await bytes.read(start, SEARCH_BYTES + mark.length - 1);
    for (let at = block.indexOf(mark); at >= 0; at = block.indexOf(mark, at + 1)) yield start + at;
  }
}

/** @param laterStarts Where each part but the first begins. */
export async function splitChain(
  bytes: ByteSource,
  laterStarts: AsyncIterable<number>,
): Promise<ByteSource[]> {
  const starts = [0];
  for await (const start of laterStarts) checkPartCount(starts.push(start));
  return starts.map((start, index) => slice(bytes, start, starts[index + 1]));
}

/** For a format whose files all open with the same `length` bytes. */
export async function splitAtHeaders(bytes: ByteSource, length: number): Promise<ByteSource[]> {
  const header = await bytes.read(0, length);
  return splitChain(bytes, positionsOf(bytes, header, length));
}
