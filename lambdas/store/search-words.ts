// A long transcript's words in columns, which are several times quicker to read than the document.
import { z } from 'zod';
import type { SpokenWord } from '#core/search/passages.ts';
import { ignoring } from '../runtime/errors.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { readDocument, writeDocument } from './documents.ts';
import { searchWordsKey } from './object-keys.ts';
import type { TranscriptionRef } from './transcription-record.ts';

const Columns = z.object({
  version: z.literal(1),
  revision: z.number(),
  text: z.array(z.string()),
  startMs: z.array(z.number()),
  spaceBefore: z.array(z.boolean().nullable()),
});

export async function writeSearchWords(
  runtime: Runtime,
  ref: TranscriptionRef,
  revision: number,
  words: readonly SpokenWord[],
): Promise<void> {
  await writeDocument(runtime, searchWordsKey(ref), {
    version: 1,
    revision,
    text: words.map((word) => word.text),
    startMs: words.map((word) => word.startMs),
    spaceBefore: words.map((word) => word.spaceBefore ?? null),
  } satisfies z.infer<typeof Columns>);
}

/** Gives nothing unless they are of this revision. */
export async function readSearchWords(
  runtime: Runtime,
  ref: TranscriptionRef,
  revision: number,
): Promise<SpokenWord[] | undefined> {
  const key = searchWordsKey(ref);
  const columns = await readDocument(runtime, key, Columns).catch(ignoring('NoSuchKey'));
  if (columns?.revision !== revision) return undefined;
  return columns.text.map((text, index) => ({
    text,
    startMs: columns.startMs[index] ?? 0,
    spaceBefore: columns.spaceBefore[index] ?? undefined,
  }));
}
