import { type ByteSource, slice } from '../byte-source.ts';
import { withoutPadding } from './padding.ts';
import { compareSize, type Structure } from './structure.ts';

const HEADER_BYTES = 24;
const UNKNOWN_SIZE = 0xffffffff;

/** Sun's header gives where the sound starts and how long it is. FFmpeg heeds only the first. */
export async function inspectAu(bytes: ByteSource, head: Buffer): Promise<Structure> {
  if (head.length < HEADER_BYTES) return {};
  const soundBytes = head.readUInt32BE(8);
  const content = await withoutPadding(bytes);
  if (soundBytes === UNKNOWN_SIZE) return { parts: [content] };

  const end = head.readUInt32BE(4) + soundBytes;
  return { ...compareSize(bytes, end), parts: [slice(bytes, 0, Math.max(end, content.size))] };
}
