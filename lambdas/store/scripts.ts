// The script that came with a file, for its first transcript to be timed from.
import { z } from 'zod';
import type { Runtime } from '../runtime/runtime.ts';
import { readDocument, writeDocument } from './documents.ts';
import { scriptKey } from './object-keys.ts';
import type { TranscriptionRef } from './transcription-record.ts';

const StoredScript = z.object({ version: z.literal(1), text: z.string() });

export function writeScript(runtime: Runtime, ref: TranscriptionRef, text: string): Promise<void> {
  return writeDocument(runtime, scriptKey(ref), { version: 1, text });
}

export async function readScript(runtime: Runtime, ref: TranscriptionRef): Promise<string> {
  return (await readDocument(runtime, scriptKey(ref), StoredScript)).text;
}
