import type { NewTranscription } from '#core/api/endpoints/functions.ts';
import { encodePeaks, PEAKS_PER_SECOND } from '#core/media/peaks.ts';
import { createTranscript } from '#core/transcript/create-transcript.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { splitIntoWords } from '#core/transcript/text.ts';
import { labelSpeakers } from '#engine/speech/speakers/label-speakers.ts';
import type { Voices } from '#engine/speech/speakers/voices.ts';
import { indexTranscript } from '#lambdas/domain/search/indexing.ts';
import { completed } from '#lambdas/domain/transcription/lifecycle.ts';
import { settle } from '#lambdas/domain/transcription/settle.ts';
import { writeDocument } from '#lambdas/store/documents.ts';
import { writeFileVoices } from '#lambdas/store/file-voices.ts';
import { originalKey, resultKey } from '#lambdas/store/object-keys.ts';
import { writeObject } from '#lambdas/store/objects.ts';
import { changeRecord } from '#lambdas/store/transcriptions.ts';
import type { App } from './app.ts';
import { madeUpConversation } from './made-up-voices.ts';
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

type Seed = Partial<NewTranscription> & { text?: string; transcript?: Transcript; voices?: Voices };

/** A completed transcription of a given text, for tests that aren't about recognising speech. */
export async function seedTranscription(
  { runtime }: App,
  user: User,
  { text = 'Hello there.', transcript, voices, ...choices }: Seed = {},
) {
  const { id, file_extension } = await user.start(choices);
  const attempt = { user_id: user.id, id, attempt: 1 };
  const file_url = originalKey({ ...attempt, file_extension });
  await writeObject(runtime, file_url, new Uint8Array(SEEDED_BYTES), { ContentType: 'audio/mpeg' });

  const made = {
    transcript: transcript ?? transcriptSaying(text, choices.language),
    key: resultKey(attempt, 'transcript.json'),
    playback: null,
    peaksKey: resultKey(attempt, 'peaks'),
    voices: await writeFileVoices(runtime, attempt, voices),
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

/** A file in which numbered people speak in turn for 8 s each, labelled as `count` speakers. */
export function seedConversation(
  app: App,
  user: User,
  people: number[],
  {
    count = new Set(people).size,
    seed = 0,
    space,
    ...choices
  }: Seed & { count?: number; seed?: number; space?: string } = {},
) {
  const { words, voices } = madeUpConversation(
    people.map((person) => [person, 8]),
    { seed },
  );
  const transcript = createTranscript(
    {
      language: 'en',
      words: labelSpeakers(words, voices, count),
      notices: [],
      models: ['made/up'],
    },
    { durationMs: words.at(-1).endMs + 1000 },
  );
  return seedTranscription(app, user, {
    ...choices,
    transcript,
    voices: { ...voices, space: space ?? voices.space },
  });
}
