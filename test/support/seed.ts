import type { NewTranscription } from '#core/api/endpoints/functions.ts';
import { encodePeaks, PEAKS_PER_SECOND } from '#core/media/peaks.ts';
import { createTranscript } from '#core/transcript/create-transcript.ts';
import { splitIntoWords } from '#core/transcript/text.ts';
import { indexTranscript } from '#lambdas/domain/search/indexing.ts';
import { completed } from '#lambdas/domain/transcription/lifecycle.ts';
import { settle } from '#lambdas/domain/transcription/settle.ts';
import { writeDocument } from '#lambdas/store/documents.ts';
import { originalKey, resultKey } from '#lambdas/store/object-keys.ts';
import { writeObject } from '#lambdas/store/objects.ts';
import { changeRecord } from '#lambdas/store/transcriptions.ts';
import type { App } from './app.ts';
import type { User } from './user.ts';

export const SEEDED_BYTES = 1000;
const SILENT_PEAKS = encodePeaks({ perSecond: PEAKS_PER_SECOND, heights: new Float32Array(100) });

/** A word every half second. */
export function transcriptSaying(text: string, language = 'en') {
  const words = splitIntoWords(text).map((word, index) => ({
    ...word,
    startMs: index * 500,
    endMs: index * 500 + 400,
  }));
  return createTranscript({ language, words, notices: [] }, { durationMs: words.length * 500 });
}

/** A completed transcription of a given text, for tests that aren't about recognising speech. */
export async function seedTranscription(
  { runtime }: App,
  user: User,
  { text = 'Hello there.', ...choices }: Partial<NewTranscription> & { text?: string } = {},
) {
  const { id, file_extension } = await user.start(choices);
  const attempt = { user_id: user.id, id, attempt: 1 };
  const file_url = originalKey({ ...attempt, file_extension });
  await writeObject(runtime, file_url, new Uint8Array(SEEDED_BYTES), { ContentType: 'audio/mpeg' });

  const made = {
    transcript: transcriptSaying(text, choices.language),
    key: resultKey(attempt, 'transcript.json'),
    playback: null,
    peaksKey: resultKey(attempt, 'peaks'),
  };
  await writeDocument(runtime, made.key, made.transcript);
  await writeObject(runtime, made.peaksKey, SILENT_PEAKS, {
    ContentType: 'application/octet-stream',
  });
  const uploaded = { file_url, file_size_bytes: SEEDED_BYTES, has_original: true };
  const record = await changeRecord(runtime, attempt, (current) =>
    completed({ ...current, ...uploaded }, made, new Date()),
  );
  if (record) await settle(runtime, record);
  await indexTranscript(runtime, attempt);
  return user.api('getTranscription', { id });
}
