import { z } from 'zod';
import { wavLengthMs } from '#engine/speech/channels/turns.ts';
import type { Chunk } from '#engine/speech/chunks.ts';
import { AUTO, type Lineup, STAND_IN, whisperAlone } from '#engine/speech/lineup.ts';
import { Recogniser } from '#engine/speech/recogniser.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { writeDocument } from '../store/documents.ts';
import { workKey } from '../store/object-keys.ts';
import { objectSize, readObject } from '../store/objects.ts';
import { AttemptRef } from '../store/transcription-record.ts';
import { atStage, withProgress } from './attempt/progress.ts';
import { type Advance, advance, defineStep } from './attempt/step.ts';
import { needsOf, type Preparation, readPreparation } from './attempt/work.ts';
import { withDownloadShown } from './whisper/model-status.ts';
import { provideModel } from './whisper/model.ts';
import { recognitionProgress } from './whisper/time-left.ts';

/** Loading takes seconds, so a warm function keeps its models. */
const recognisers = new WeakMap<Runtime, Recogniser>();

function recogniserFor(runtime: Runtime): Recogniser {
  const recogniser = recognisers.get(runtime) ?? new Recogniser();
  recognisers.set(runtime, recogniser);
  return recogniser;
}

/** An attempt that version 0.1.0 began has pinned nothing, and goes on with the Whisper it had. */
function lineupOf(runtime: Runtime, preparation: Preparation): Lineup {
  const setting = runtime.setting('WHISPER_MODEL');
  return preparation.lineup ?? whisperAlone(setting === AUTO ? STAND_IN : setting);
}

/** Starts a clock, and gives the change to the record for any fraction of the chunk. */
function timeChunk(
  runtime: Runtime,
  preparation: Preparation,
  chunk: Chunk,
): (fraction: number) => Advance {
  const workers = Math.min(
    Number(runtime.setting('CHUNKS_IN_PARALLEL')),
    preparation.chunks.length,
  );
  const startedAt = Date.now();

  return (fraction) => {
    const done_ms = Math.round(fraction * (chunk.endMs - chunk.startMs));
    const spent_ms = Math.max(0, Date.now() - startedAt);
    return (record) => {
      const chunk_progress = { ...record.chunk_progress, [chunk.index]: { done_ms, spent_ms } };
      const whole = recognitionProgress(chunk_progress, wavLengthMs(preparation.media), workers);
      return {
        ...atStage(record, 'recognising', whole.fraction, whole.secondsLeft),
        chunk_progress,
      };
    };
  };
}

const ChunkState = AttemptRef.extend({ chunk: z.number() });

/** Recognises one chunk with our own models. A chunk that is already done returns at once. */
export const handler = defineStep(ChunkState, async (runtime, record, { chunk: index }) => {
  const resultKey = workKey(record, `chunk-${index}.json`);
  if ((await objectSize(runtime, resultKey)) !== undefined) return;

  const preparation = await readPreparation(runtime, record);
  const chunk = preparation.chunks[index];
  if (!chunk) throw new Error(`The plan has no chunk ${index}`);
  const pcm = await readObject(runtime, workKey(record, 'sound.wav'), chunk);

  const reached = timeChunk(runtime, preparation, chunk);
  await advance(runtime, record, reached(0));
  const result = await withProgress(runtime, record, (report) =>
    recogniserFor(runtime).recognise(pcm, chunk, {
      ...needsOf(record, preparation),
      lineup: lineupOf(runtime, preparation),
      verbatim: record.verbatim ?? false,
      vocabulary: preparation.vocabulary,
      provide: (model) =>
        withDownloadShown(runtime, model, record, (show) => provideModel(runtime, model, show)),
      onProgress: (fraction) => report(reached(fraction)),
    }),
  );
  await writeDocument(runtime, resultKey, result);
  await advance(runtime, record, reached(1));
});
