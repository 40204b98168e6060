import { refusals } from '../../refusals.ts';
import { type ByteSource, overwrite, slice } from '../byte-source.ts';
import { checkPartCount } from './chain.ts';
import { endOfContent, withoutPadding } from './padding.ts';
import { compareSize, SIZE_SLACK_BYTES, type Structure } from './structure.ts';

/** RF64 and BW64 are the forms with 64-bit sizes (https://tech.ebu.ch/publications/tech3306). */
export const WAV_SIGNATURE = /^(RIFF|RF64|BW64)....WAVE/s;
const FILE_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
/** Real files have a dozen chunks or fewer before their sound. */
const MAX_CHUNKS = 1000;
/** What a program writes as the size when it streams a WAV and can't go back. */
const UNKNOWN_WAV_SIZE = /^(7fff|ffff)....$|^800000..$/;
/** As a size, this has FFmpeg read to the end of the file. */
const TO_THE_END = Buffer.from('ffffffff', 'hex');

interface Layout {
  /** What the header gives as the size of the whole file, if it knows. */
  fileBytes?: number;
  /** Where the sound's size is written, in 32 bits and in 64. */
  sizeAt: number;
  longSizeAt?: number;
  /** Where the last chunk that FFmpeg needs ends. */
  end: number;
}

async function readLayout(bytes: ByteSource): Promise<Layout> {
  const riffSize = (await bytes.read(4, 4)).readUInt32LE();
  let fileBytes = UNKNOWN_WAV_SIZE.test(riffSize.toString(16)) ? undefined : riffSize + 8;
  let long: { at: number; size: number } | undefined;
  let sizeAt: number | undefined;
  let hasFormat = false;

  for (let at = FILE_HEADER_BYTES, count = 0; count < MAX_CHUNKS; count++) {
    const header = await bytes.read(at, CHUNK_HEADER_BYTES + 16);
    if (header.length < CHUNK_HEADER_BYTES + 16) break;
    const id = header.toString('latin1', 0, 4);
    let size = header.readUInt32LE(4);
    if (id === 'ds64') {
      fileBytes = Number(header.readBigUInt64LE(8)) + 8;
      long = { at: at + 16, size: Number(header.readBigUInt64LE(16)) };
    } else if (id === 'data') {
      sizeAt = at + 4;
      size = long?.size ?? size;
    }
    hasFormat ||= id === 'fmt ';
    const end = at + CHUNK_HEADER_BYTES + size;
    if (sizeAt && hasFormat) {
      return { fileBytes, sizeAt, longSizeAt: long?.at, end: size === 0 ? Infinity : end };
    }
    at = end + (size % 2);
  }
  throw refusals.unreadable();
}

/** The same file, with a header that says that its sound runs to the end. */
async function readToTheEnd(bytes: ByteSource, layout: Layout): Promise<ByteSource> {
  const content = await withoutPadding(bytes);
  if (layout.longSizeAt === undefined) return overwrite(content, layout.sizeAt, TO_THE_END);
  const size = Buffer.alloc(8);
  size.writeBigUInt64LE(BigInt(Math.max(0, content.size - layout.sizeAt - 4)));
  return overwrite(content, layout.longSizeAt, size);
}

/**
 * FFmpeg is shown nothing after the sound. It would look there for chunks, eight bytes at a time
 * if they are zeros, which takes ten seconds a megabyte.
 */
async function inspectOne(bytes: ByteSource, layout: Layout): Promise<Structure> {
  const { fileBytes, end } = layout;
  if (fileBytes === undefined) return { parts: [await readToTheEnd(bytes, layout)] };

  const parts = [slice(bytes, 0, end)];
  if (compareSize(bytes, fileBytes).cutOff) return { cutOff: true, parts };
  const slackEnd = fileBytes + SIZE_SLACK_BYTES;
  if (bytes.size > slackEnd) {
    if ((await endOfContent(bytes)) <= slackEnd) return { parts };
    const appended = (await bytes.read(fileBytes, 8)).toString('latin1');
    if (!/id3|LIST|APETAG/i.test(appended)) {
      return { outgrewHeader: true, parts: [await readToTheEnd(bytes, layout)] };
    }
  }
  return layout.longSizeAt === undefined ? { webType: 'wav', parts } : { parts };
}

async function isWavAt(bytes: ByteSource, position: number): Promise<boolean> {
  return WAV_SIGNATURE.test((await bytes.read(position, FILE_HEADER_BYTES)).toString('latin1'));
}

/** Takes in WAV files that were joined byte for byte, each of which keeps its own header. */
export async function inspectWav(bytes: ByteSource): Promise<Structure> {
  const earlier: ByteSource[] = [];
  for (let rest = bytes; ;) {
    const layout = await readLayout(rest);
    if (layout.fileBytes === undefined || !(await isWavAt(rest, layout.fileBytes))) {
      const last = await inspectOne(rest, layout);
      if (earlier.length === 0) return last;
      return { cutOff: last.cutOff, parts: [...earlier, ...(last.parts ?? [])] };
    }
    earlier.push(slice(rest, 0, Math.min(layout.end, layout.fileBytes)));
    checkPartCount(earlier.length + 1);
    rest = slice(bytes, bytes.size - rest.size + layout.fileBytes);
  }
}
