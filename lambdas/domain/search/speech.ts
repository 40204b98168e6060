import { z } from 'zod';
import { type Speech, speechOf } from '#core/search/speech.ts';
import { HeardWord, Speaker } from '#core/transcript/model.ts';
import { shownSpeakers } from '#core/transcript/speakers.ts';
import { ignoring } from '../../runtime/errors.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { readDocument } from '../../store/documents.ts';
import { readSpeech } from '../../store/search-speech.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';

const WordsOnly = z.object({
  words: z.array(HeardWord.pick({ text: true, startMs: true, spaceBefore: true, speaker: true })),
  speakers: z.array(Speaker),
});

/** About an hour of speech. A shorter transcript is quick to read as it is. */
export const LONG_WORD_COUNT = 10_000;

/** The words of the current revision, or nothing if there is none or it has just been removed. */
export async function currentSpeech(
  runtime: Runtime,
  record: TranscriptionRecord,
): Promise<Speech | undefined> {
  const current = record.revisions.at(-1);
  if (!current) return undefined;
  if (current.word_count >= LONG_WORD_COUNT && !record.search_stale) {
    const speech = await readSpeech(runtime, record, current.revision);
    if (speech) return speech;
  }
  const stored = await readDocument(runtime, current.key, WordsOnly).catch(ignoring('NoSuchKey'));
  return stored && speechOf(stored.words, shownSpeakers(stored));
}
