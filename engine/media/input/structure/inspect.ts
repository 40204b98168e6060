import type { ByteSource } from '../byte-source.ts';
import { inspectAsf } from './asf.ts';
import { inspectAu } from './au.ts';
import { inspectCaf } from './caf.ts';
import { splitAtHeaders } from './chain.ts';
import { inspectMatroska } from './matroska.ts';
import { inspectMp3 } from './mp3.ts';
import { inspectMp4 } from './mp4.ts';
import { inspectProgramStream, inspectTransportStream } from './mpeg.ts';
import { inspectOgg } from './ogg.ts';
import { withoutPadding } from './padding.ts';
import { compareSize, type Structure } from './structure.ts';
import { inspectWav, WAV_SIGNATURE } from './wav.ts';

/** The name, and the type and size of the block that always comes first. */
const FLAC_HEADER_BYTES = 8;
/** The name, version, flags and two fixed sizes. */
const FLV_HEADER_BYTES = 13;
const AC3_SYNC = '\x0b\x77';

export async function inspectStructure(bytes: ByteSource, head: Buffer): Promise<Structure> {
  const start = head.toString('latin1', 0, 12);
  if (/^....(ftyp|moov|mdat|wide|free)/s.test(start)) return inspectMp4(bytes, head);
  if (WAV_SIGNATURE.test(start)) return inspectWav(bytes);
  if (/^RIFF....AVI /s.test(start)) return compareSize(bytes, head.readUInt32LE(4) + 8);
  if (/^FORM....AIF/s.test(start)) return compareSize(bytes, head.readUInt32BE(4) + 8);
  if (start.startsWith('\x1a\x45\xdf\xa3')) return inspectMatroska(bytes, head);
  if (start.startsWith('\x30\x26\xb2\x75')) return inspectAsf(bytes, head);
  if (start.startsWith('.snd')) return inspectAu(bytes, head);
  if (start.startsWith('caff')) return inspectCaf(bytes);
  if (start.startsWith('fLaC')) return { parts: await splitAtHeaders(bytes, FLAC_HEADER_BYTES) };
  if (start.startsWith('FLV\x01')) return { parts: await splitAtHeaders(bytes, FLV_HEADER_BYTES) };
  if (start.startsWith('OggS')) return inspectOgg(bytes);
  if (start.startsWith('\0\0\x01\xba')) return inspectProgramStream(bytes);
  if (start.startsWith(AC3_SYNC)) return { parts: [await withoutPadding(bytes)] };
  if (start.startsWith('\xff')) return inspectMp3(bytes, head);
  return inspectTransportStream(bytes, head);
}
