import { type ByteSource, slice } from '../byte-source.ts';
import type { Structure } from './structure.ts';

const FILE_HEADER_BYTES = 8;
/** A type of four letters, and a 64-bit size. */
const CHUNK_HEADER_BYTES = 12;
const MAX_CHUNKS = 1000;

/** Leaves out zeros after the last chunk, which FFmpeg would read as millions of empty chunks. */
export async function inspectCaf(bytes: ByteSource): Promise<Structure> {
  for (let at = FILE_HEADER_BYTES, count = 0; count < MAX_CHUNKS; count++) {
    const header = await bytes.read(at, CHUNK_HEADER_BYTES);
    if (header.length < CHUNK_HEADER_BYTES) break;
    if (header.readUInt32BE(0) === 0) return { parts: [slice(bytes, 0, at)] };
    // Sound that was still being written has a size of -1.
    const size = Number(header.readBigInt64BE(4));
    if (size < 0) break;
    at += CHUNK_HEADER_BYTES + size;
  }
  return {};
}
