// A long transcript's words in columns, which are many times quicker to read than the document.
import { z } from 'zod';
import type { Speech } from '#core/search/speech.ts';
import { HeardWord } from '#core/transcript/model.ts';
import { ignoring } from '../runtime/errors.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { readDocument, writeDocument } from './documents.ts';
import { searchSpeechKey } from './object-keys.ts';
import type { TranscriptionRef } from './transcription-record.ts';

const Column = z.codec(z.string(), z.instanceof(Uint32Array), {
  decode: (base64) => new Uint32Array(new Uint8Array(Buffer.from(base64, 'base64')).buffer),
  encode: ({ buffer }) => Buffer.from(buffer).toString('base64'),
});

const StoredSpeech = z.object({
  version: z.literal(1),
  revision: z.number(),
  spellings: z.array(HeardWord.pick({ text: true, spaceBefore: true })),
  spellingAt: Column,
  startMs: Column,
  turns: z.array(z.object({ at: z.number(), name: z.string().optional() })).optional(),
});

export async function writeSpeech(
  runtime: Runtime,
  ref: TranscriptionRef,
  revision: number,
  speech: Speech,
): Promise<void> {
  const stored = StoredSpeech.encode({ version: 1, revision, ...speech });
  await writeDocument(runtime, searchSpeechKey(ref), stored);
}

/** Gives nothing unless it is of this revision. */
export async function readSpeech(
  runtime: Runtime,
  ref: TranscriptionRef,
  revision: number,
): Promise<Speech | undefined> {
  const key = searchSpeechKey(ref);
  const stored = await readDocument(runtime, key, StoredSpeech).catch(ignoring('NoSuchKey'));
  return stored?.revision === revision ? stored : undefined;
}
