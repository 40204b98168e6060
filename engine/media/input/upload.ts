import type { MediaSource } from '../model.ts';
import type { ByteSource } from './byte-source.ts';
import { openFileSource } from './file-source.ts';
import { openHttpSource } from './http-source.ts';
import { refusalBySignature } from './not-media.ts';
import { skipId3 } from './skip-id3.ts';
import { inspectStructure } from './structure/inspect.ts';
import type { Structure } from './structure/structure.ts';

const HEAD_BYTES = 4096;

/** A file's bytes, and what they show before FFmpeg reads them. */
export interface Upload extends Disposable {
  bytes: ByteSource;
  head: Buffer;
  /** What FFmpeg is given to read: one part, unless recordings are chained. */
  parts: ByteSource[];
  structure: Structure;
}

/** Refuses what is plainly not a whole recording. */
export async function openUpload(source: MediaSource): Promise<Upload> {
  const file = 'path' in source ? openFileSource(source.path) : await openHttpSource(source.url);
  const close = (): void => file[Symbol.dispose]();
  try {
    const bytes = await skipId3(file);
    const head = await bytes.read(0, HEAD_BYTES);
    const refusal = refusalBySignature(head);
    if (refusal) throw refusal;
    const structure = await inspectStructure(bytes, head);
    return { bytes, head, parts: structure.parts ?? [bytes], structure, [Symbol.dispose]: close };
  } catch (error) {
    close();
    throw error;
  }
}
