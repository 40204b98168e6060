import { z } from 'zod';
import { Frames } from '#core/transcript/model.ts';
import { ignoring } from '../runtime/errors.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { readDocument, writeDocument } from './documents.ts';
import { shotsKey } from './object-keys.ts';
import type { TranscriptionRef } from './transcription-record.ts';

const Shots = z.object({
  version: z.literal(1),
  frames: Frames,
  /** Set until the whole video has been searched. */
  resumeAtMs: z.number().optional(),
});
type Shots = Omit<z.infer<typeof Shots>, 'version'>;

export function readShots(runtime: Runtime, ref: TranscriptionRef): Promise<Shots | undefined> {
  return readDocument(runtime, shotsKey(ref), Shots).catch(ignoring('NoSuchKey'));
}

export function writeShots(runtime: Runtime, ref: TranscriptionRef, shots: Shots): Promise<void> {
  return writeDocument(runtime, shotsKey(ref), { version: 1, ...shots });
}
