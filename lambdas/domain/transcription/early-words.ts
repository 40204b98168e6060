import { z } from 'zod';
import { HeardWord } from '#core/transcript/model.ts';
import { ignoring } from '../../runtime/errors.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { readDocument } from '../../store/documents.ts';
import { workKey, type WorkName } from '../../store/object-keys.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';

const Chunk = z.object({ words: z.array(HeardWord) });
const Plan = z.object({ media: z.object({ turns: z.unknown().optional() }) });

interface EarlyWords {
  words: HeardWord[];
  /** The turns of several microphones are heard end to end, and get their times only afterwards. */
  hasTimes: boolean;
}

/** What our own models have made of one chunk, if they have, while the rest is being heard. */
export async function earlyWords(
  runtime: Runtime,
  record: TranscriptionRecord,
  chunkIndex: number,
): Promise<EarlyWords | undefined> {
  if (record.status !== 'processing') return undefined;
  const read = <Value>(name: WorkName, schema: z.ZodType<Value>): Promise<Value | undefined> =>
    readDocument(runtime, workKey(record, name), schema).catch(ignoring('NoSuchKey'));

  const chunk = await read(`chunk-${chunkIndex}.json`, Chunk);
  if (!chunk) return undefined;
  const plan = await read('plan.json', Plan);
  return { words: chunk.words, hasTimes: plan?.media.turns === undefined };
}
