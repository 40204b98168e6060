import { join } from 'node:path';
import { maxDurationMs, tooLongMessage } from '#core/plans/admission.ts';
import type { UploadLimits } from '#core/plans/limits.ts';
import { SpeechEngine } from '#core/records/speech-status.ts';
import { trackChoiceOf } from '#core/records/transcription.ts';
import type { PreparedAudio } from '#engine/media/model.ts';
import { prepareAudio } from '#engine/media/prepare-audio.ts';
import { TooLong } from '#engine/media/refusals.ts';
import { Refusal } from '#engine/refusal.ts';
import { planParts } from '#engine/speech/amazon/parts.ts';
import { wavLengthMs } from '#engine/speech/channels/turns.ts';
import { type Chunk, planChunks } from '#engine/speech/chunks.ts';
import { sliceWav } from '#engine/speech/signal/slice-wav.ts';
import { meterAudio } from '../domain/account/audio-hours.ts';
import { limitsOfUser } from '../domain/account/plans.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { withScratchFolder } from '../runtime/scratch.ts';
import { originalKey, resultKey, workKey } from '../store/object-keys.ts';
import { uploadFile, uploadStream, writeObject } from '../store/objects.ts';
import { urlForDecoder } from '../store/signed-urls.ts';
import { AttemptRef, type TranscriptionRecord } from '../store/transcription-record.ts';
import { readVocabulary } from '../store/vocabularies.ts';
import { UnusableFile } from './attempt/errors.ts';
import { atStage, withProgress } from './attempt/progress.ts';
import { advance, defineStep } from './attempt/step.ts';
import { writePreparation } from './attempt/work.ts';

/** The plan is held to the length that decoding measures, whatever the client or a header said. */
async function decode(
  runtime: Runtime,
  record: TranscriptionRecord,
  wavPath: string,
  limits: UploadLimits,
): Promise<PreparedAudio> {
  const url = await urlForDecoder(runtime, originalKey(record));
  try {
    return await withProgress(runtime, record, (report) =>
      prepareAudio({
        source: { url },
        wavPath,
        track: trackChoiceOf(record),
        maxDurationMs: maxDurationMs(limits),
        onProgress: (fraction) => report((current) => atStage(current, 'preparing', fraction)),
      }),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const message = error instanceof TooLong ? tooLongMessage(limits) : error.message;
    // A file that an earlier attempt could read may do for a later one.
    throw record.audio_tracks.length > 0 ? new Refusal(message) : new UnusableFile(message);
  }
}

async function storeForWhisper(
  runtime: Runtime,
  attempt: AttemptRef,
  wavPath: string,
): Promise<Chunk[]> {
  await uploadFile(runtime, workKey(attempt, 'sound.wav'), wavPath, 'audio/wav');
  return planChunks(wavPath);
}

async function storeForAmazon(
  runtime: Runtime,
  attempt: AttemptRef,
  wavPath: string,
  durationMs: number,
): Promise<void> {
  for (const part of planParts(durationMs)) {
    const key = workKey(attempt, `part-${part.index}.wav`);
    await uploadStream(runtime, key, sliceWav(wavPath, part), 'audio/wav');
  }
}

/** Prepare's first pass: checks the upload, and writes the sound that recognisers take. */
export const handler = defineStep(AttemptRef, async (runtime, record) => {
  const engine = SpeechEngine.parse(runtime.setting('SPEECH_ENGINE'));
  const limits = await limitsOfUser(runtime, record.user_id);
  await advance(runtime, record, (current) => atStage(current, 'preparing'));

  const { media, chunks } = await withScratchFolder(async (folder) => {
    const wavPath = join(folder, 'sound.wav');
    const { peaks, ...media } = await decode(runtime, record, wavPath, limits);
    const overCap = await meterAudio(runtime, record, limits, wavLengthMs(media));
    if (overCap) throw new Refusal(overCap);

    const ContentType = 'application/octet-stream';
    await writeObject(runtime, resultKey(record, 'peaks'), peaks, { ContentType });

    if (engine === 'whisper')
      return { media, chunks: await storeForWhisper(runtime, record, wavPath) };
    await storeForAmazon(runtime, record, wavPath, wavLengthMs(media));
    return { media, chunks: [] };
  });

  const vocabulary = record.vocabulary ?? [
    ...(record.extra_vocabulary ?? []),
    ...(await readVocabulary(runtime, record.user_id, record.workspace_id)),
  ];
  await writePreparation(runtime, record, { version: 1, engine, media, vocabulary, chunks });

  await advance(runtime, record, (current) => ({
    ...atStage(current, 'preparing', 1),
    status: 'validated',
    duration_seconds: media.durationMs / 1000,
    audio_tracks: media.tracks,
    audio_track: media.track,
  }));
  return { engine, chunks: chunks.map(({ index }) => index) };
});
