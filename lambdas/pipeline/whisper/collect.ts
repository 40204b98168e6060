import pLimit from 'p-limit';
import type { Recognition } from '#core/transcript/model.ts';
import { ChunkResult } from '#engine/speech/chunk-result.ts';
import { joinChunks, joinVoices } from '#engine/speech/join-chunks.ts';
import type { Voices } from '#engine/speech/speakers/voices.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { readDocument } from '#lambdas/store/documents.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';
import { type Plan, speakerSource, workKey } from '../attempt/work.ts';

const READS_AT_ONCE = 8;

export interface Heard {
  recognition: Recognition;
  /** Only where the speakers were told apart by them. */
  voices?: Voices;
}

/** Joins what Whisper made of each chunk. */
export async function collectFromWhisper(
  runtime: Runtime,
  record: TranscriptionRecord,
  plan: Plan,
): Promise<Heard> {
  const results = await pLimit(READS_AT_ONCE).map(plan.chunks, ({ index }) =>
    readDocument(runtime, workKey(record, `chunk-${index}.json`), ChunkResult),
  );
  const source = speakerSource(record, plan.media);
  if (source.from !== 'voices') return { recognition: joinChunks(results) };
  return {
    recognition: joinChunks(results, { speakers: source.count }),
    voices: joinVoices(results),
  };
}
