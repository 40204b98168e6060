import { type ByteSource, slice } from '../byte-source.ts';

const BLOCK_BYTES = 256 * 1024;
const ZEROS = Buffer.alloc(BLOCK_BYTES);
/** Fewer zeros than this, at the end of uncompressed sound, are taken for silence. */
const LONGEST_SILENCE_BYTES = 1024 * 1024;

/**
 * Where the zeros at the end of a file begin. Recorders, download managers and recovery tools set
 * space aside, and leave what they don't fill.
 */
export async function endOfContent(bytes: ByteSource): Promise<number> {
  for (let end = bytes.size; end > 0; end -= BLOCK_BYTES) {
    const start = Math.max(0, end - BLOCK_BYTES);
    const block = await bytes.read(start, end - start);
    if (block.equals(ZEROS.subarray(0, block.length))) continue;
    return start + block.findLastIndex((byte) => byte !== 0) + 1;
  }
  return 0;
}

/** For sound of no stated length. */
export async function withoutPadding(bytes: ByteSource): Promise<ByteSource> {
  const end = await endOfContent(bytes);
  return bytes.size - end > LONGEST_SILENCE_BYTES ? slice(bytes, 0, end) : bytes;
}
