import pLimit from 'p-limit';
import { ChunkResult } from '#engine/speech/chunk-result.ts';
import { type Finished, finishRecognition } from '#engine/speech/finish.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { readDocument } from '#lambdas/store/documents.ts';
import { workKey } from '#lambdas/store/object-keys.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';
import { type Preparation, speakerSource } from '../attempt/work.ts';

const READS_AT_ONCE = 8;

/** Joins what our own models made of each chunk. */
export async function collectFromWhisper(
  runtime: Runtime,
  record: TranscriptionRecord,
  preparation: Preparation,
): Promise<Finished> {
  const results = await pLimit(READS_AT_ONCE).map(preparation.chunks, ({ index }) =>
    readDocument(runtime, workKey(record, `chunk-${index}.json`), ChunkResult),
  );
  return finishRecognition(results, speakerSource(record, preparation.media));
}
