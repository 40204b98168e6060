import { refusals } from '../../refusals.ts';
import { type ByteSource, readTail, slice } from '../byte-source.ts';
import type { Structure } from './structure.ts';

/** An ordinary MP4 has a handful of top-level boxes. A fragmented one has two a fragment. */
const MAX_MP4_BOXES = 64;

/** More than the header of a fragment of several minutes. */
const FRAGMENT_HEADER_BYTES = 256 * 1024;
/** A `moof` box's type, and the start of the `mfhd` box that always comes first in it. */
const FRAGMENT_MARK = Buffer.from('moof\0\0\0\x10mfhd', 'latin1');

/** FFmpeg opens none of a file that ends inside a fragment's header, so that header is left out. */
async function inspectLastFragment(bytes: ByteSource): Promise<Structure> {
  const tail = await readTail(bytes, FRAGMENT_HEADER_BYTES);
  const start = tail.lastIndexOf(FRAGMENT_MARK) - 4;
  if (start < 0 || start + tail.readUInt32BE(start) <= tail.length) return {};
  return { cutOff: true, parts: [slice(bytes, 0, bytes.size - tail.length + start)] };
}

/** Refuses an MP4 that was cut short, unless it was written in fragments that stand alone. */
export async function inspectMp4(bytes: ByteSource, head: Buffer): Promise<Structure> {
  const seen = new Set<string>();
  for (let position = 0, count = 0; count < MAX_MP4_BOXES; count++) {
    const header = await bytes.read(position, 16);
    if (header.length < 16) break;
    const type = header.toString('latin1', 4, 8);
    if (type === 'moof') return inspectLastFragment(bytes);

    // A size of 1 says that a 64-bit size follows, and 0 that the box runs to the end of the file.
    let size = header.readUInt32BE(0);
    if (size === 1) size = Number(header.readBigUInt64BE(8));
    seen.add(type);
    position += size;
    if (position > bytes.size && (type === 'mdat' || type === 'moov')) throw refusals.incomplete();
    if (size < 8) break;
  }
  if (seen.has('mdat') !== seen.has('moov')) throw refusals.incomplete();

  const isMp4Brand = /^ftyp(iso|mp4|avc1|M4[AV] )/.test(head.toString('latin1', 4, 12));
  return { mustBeWhole: true, webType: isMp4Brand ? 'mp4' : undefined };
}
