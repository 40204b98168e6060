import { type ByteSource, readTail, slice } from '../byte-source.ts';
import { withoutPadding } from './padding.ts';
import type { Structure } from './structure.ts';

const TS_SYNC_BYTE = 0x47;
const TS_PACKET_BYTES = 188;
/** Camcorders put a four-byte time before each packet. */
const TS_PREFIXES = [0, 4];

/** A transport stream is all packets of one size, so a whole one ends with a whole packet. */
export async function inspectTransportStream(bytes: ByteSource, head: Buffer): Promise<Structure> {
  const prefix = TS_PREFIXES.find((length) =>
    [0, 1, 2, 3].every((n) => head[n * (length + TS_PACKET_BYTES) + length] === TS_SYNC_BYTE),
  );
  if (prefix === undefined) return {};

  const content = await withoutPadding(bytes);
  // The last packet may end in zeros of its own.
  const stride = prefix + TS_PACKET_BYTES;
  const end = content === bytes ? bytes.size : Math.ceil(content.size / stride) * stride;
  const [lastSync] = await bytes.read(end - TS_PACKET_BYTES, 1);
  return { cutOff: lastSync !== TS_SYNC_BYTE, parts: [slice(bytes, 0, end)] };
}

const PS_PACK_START = Buffer.from('000001ba', 'hex');
const PS_PACKET_START = Buffer.from('000001', 'hex');
const PS_PACKET_HEADER_BYTES = 6;
const PS_PACK_HEADER_BYTES = 12;
const PS_TAIL_BYTES = 128 * 1024;

/** A program stream (MPEG, VOB) is packs of packets, each of which gives its length. */
export async function inspectProgramStream(bytes: ByteSource): Promise<Structure> {
  const tail = await readTail(bytes, PS_TAIL_BYTES);
  const packAt = tail.lastIndexOf(PS_PACK_START);
  if (packAt < 0) return {};

  let at = tail.indexOf(PS_PACKET_START, packAt + PS_PACK_HEADER_BYTES);
  while (at >= 0 && at + PS_PACKET_HEADER_BYTES <= tail.length) {
    const isEndCode = tail[at + 3] === 0xb9;
    if (isEndCode) break;
    const end = at + PS_PACKET_HEADER_BYTES + tail.readUInt16BE(at + 4);
    if (end > tail.length) return { cutOff: true };
    at = tail.indexOf(PS_PACKET_START, end);
  }
  return {};
}
