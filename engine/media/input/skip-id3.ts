import { type ByteSource, slice } from './byte-source.ts';

const HEADER_BYTES = 10;
const HAS_FOOTER = 0x10;

/**
 * The file after any ID3 tags (https://id3.org/id3v2.4.0-structure). Cover art can make a tag
 * megabytes long, and FFmpeg takes whatever follows one of those for MP3.
 */
export async function skipId3(bytes: ByteSource): Promise<ByteSource> {
  let start = 0;
  for (;;) {
    const header = await bytes.read(start, HEADER_BYTES);
    if (header.length < HEADER_BYTES || header.toString('latin1', 0, 3) !== 'ID3') break;
    // The size is four bytes of seven bits.
    const bodyBytes = header.subarray(6).reduce((size, byte) => size * 128 + byte, 0);
    start += HEADER_BYTES + bodyBytes + (header.readUInt8(5) & HAS_FOOTER ? HEADER_BYTES : 0);
  }
  // A tag that claims the whole file is wrong about its size, and FFmpeg may yet find sound.
  return start === 0 || start >= bytes.size ? bytes : slice(bytes, start);
}
