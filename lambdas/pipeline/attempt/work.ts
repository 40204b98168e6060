// What the steps hand to each other. It goes through the bucket: a state holds only 256 KiB.
import { z } from 'zod';
import { SpeechEngine } from '#core/records/speech-status.ts';
import { PreparedMedia } from '#engine/media/model.ts';
import { Chunk } from '#engine/speech/chunks.ts';
import { Lineup, type Needs } from '#engine/speech/lineup.ts';
import { chooseSpeakerSource, type SpeakerSource } from '#engine/speech/speaker-source.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { readDocument, writeDocument } from '#lambdas/store/documents.ts';
import { workKey } from '#lambdas/store/object-keys.ts';
import type { AttemptRef, Choices } from '#lambdas/store/transcription-record.ts';

/** What Prepare found and decided. Later steps go by this, even if settings change meanwhile. */
export const Preparation = z.object({
  version: z.literal(1).default(1),
  engine: SpeechEngine,
  media: PreparedMedia,
  vocabulary: z.array(z.string()),
  /** For our own models. Amazon's parts follow from the duration. */
  chunks: z.array(Chunk),
  /** Added once the models are at hand. */
  lineup: Lineup.optional(),
});
export type Preparation = z.infer<typeof Preparation>;

export function readPreparation(runtime: Runtime, attempt: AttemptRef): Promise<Preparation> {
  return readDocument(runtime, workKey(attempt, 'plan.json'), Preparation);
}

export async function writePreparation(
  runtime: Runtime,
  attempt: AttemptRef,
  preparation: Preparation,
): Promise<void> {
  await writeDocument(runtime, workKey(attempt, 'plan.json'), preparation);
}

export function speakerSource(choices: Choices, media: PreparedMedia): SpeakerSource {
  const count = choices.diarization_enabled ? (choices.speaker_count ?? 'auto') : undefined;
  return chooseSpeakerSource(count, media);
}

/** What an attempt asks of our own models. */
export function needsOf(choices: Choices, { media }: Preparation): Needs {
  return {
    language: choices.language === 'auto' ? undefined : choices.language,
    translate: choices.mode === 'translation',
    speakers: speakerSource(choices, media).from === 'voices',
  };
}
