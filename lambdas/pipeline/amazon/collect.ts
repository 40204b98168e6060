import { readTranscribeOutput } from '#core/formats/read/transcribe-output.ts';
import { languageName } from '#core/languages.ts';
import type { Notice, Recognition } from '#core/transcript/model.ts';
import { applyVocabulary } from '#core/transcript/vocabulary.ts';
import { joinParts, type RecognisedPart } from '#engine/speech/amazon/join-parts.ts';
import { type Part, planParts } from '#engine/speech/amazon/parts.ts';
import { withoutFillers } from '#engine/speech/words/fillers.ts';
import { wavLengthMs } from '#engine/speech/channels/turns.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { workKey } from '#lambdas/store/object-keys.ts';
import { readObject } from '#lambdas/store/objects.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';
import type { Preparation } from '../attempt/work.ts';
import type { AmazonJob } from './state.ts';

function assumedLanguage(language: string): Notice {
  return {
    code: 'language-assumed',
    message: `There was too little speech to tell the language, so ${languageName(language)} was assumed. If that is wrong, choose one and transcribe again.`,
  };
}

async function readPart(
  runtime: Runtime,
  record: TranscriptionRecord,
  part: Part,
  language: string,
): Promise<RecognisedPart> {
  const bytes = await readObject(runtime, workKey(record, `part-${part.index}.json`));
  const output: unknown = JSON.parse(new TextDecoder().decode(bytes));
  const recognition = readTranscribeOutput(output, language === 'auto' ? undefined : language);

  const wasAssumed = language !== record.language && recognition.words.length > 0;
  const notices = [...recognition.notices, ...(wasAssumed ? [assumedLanguage(language)] : [])];
  return { part, recognition: { ...recognition, notices } };
}

/** Joins what Transcribe made of each part, and corrects near misses of the vocabulary. */
export async function collectFromAmazon(
  runtime: Runtime,
  record: TranscriptionRecord,
  preparation: Preparation,
  jobs: AmazonJob[],
): Promise<Recognition> {
  const parts = planParts(wavLengthMs(preparation.media)).map((part) =>
    readPart(runtime, record, part, jobs[part.index]?.language ?? record.language),
  );
  const joined = joinParts(await Promise.all(parts));

  const isOneSpeaker = record.diarization_enabled && record.speaker_count === 1;
  // A program that has never heard of the choice keeps the fillers that Transcribe always gave it.
  const spoken =
    record.verbatim === false ? withoutFillers(joined.words, joined.language) : joined.words;
  const words = applyVocabulary(spoken, preparation.vocabulary).map((word) =>
    isOneSpeaker ? { ...word, speaker: 's1' } : word,
  );
  return { ...joined, words };
}
