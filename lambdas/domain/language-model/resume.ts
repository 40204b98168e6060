import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Completion, LanguageModel, Turn } from '#core/language-model/model.ts';
import { ignoring } from '../../runtime/errors.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { readDocument, writeDocument } from '../../store/documents.ts';
import type { JobRef } from '../../store/jobs.ts';
import { scratchPrefix } from '../../store/object-keys.ts';
import { removeObject } from '../../store/objects.ts';
import type { TranscriptionRef } from '../../store/transcription-record.ts';
import { complete } from './complete.ts';
import { contextTokens, requireModel } from './settings.ts';

/** Completions by the hash of what was asked. */
const Kept = z.array(z.tuple([z.string(), z.object({ text: z.string(), isCut: z.boolean() })]));

/** No call but the first is begun after this, so that any has time to end. */
const WORK_MS = 5000;

/** Its message says what would have come next. */
class OutOfTime extends Error {}

/**
 * Work with a model can outlast a function. So each of a job's steps runs `work` from its start,
 * with the answers so far replayed, until it gets to its result or has had its time.
 */
export async function continueAsking<Result>(
  runtime: Runtime,
  { file, job }: { file: TranscriptionRef; job: JobRef },
  work: (model: LanguageModel) => Promise<Result>,
): Promise<{ result: Result } | { activity: string }> {
  const settings = await requireModel(runtime);
  const deadline = Date.now() + WORK_MS;
  const key = `${scratchPrefix(file, job.id)}completions.json`;
  const kept = new Map(await readDocument(runtime, key, Kept).catch(ignoring('NoSuchKey')));
  const keptAtStart = kept.size;

  async function replayOrAsk(turns: Turn[], activity: string): Promise<Completion> {
    const hash = createHash('sha256').update(JSON.stringify(turns)).digest('base64url');
    const known = kept.get(hash);
    if (known) return known;
    if (Date.now() > deadline && kept.size > keptAtStart) throw new OutOfTime(activity);

    const completion = await complete(runtime, job.user_id, turns);
    await writeDocument(runtime, key, [...kept.set(hash, completion)]);
    return completion;
  }

  try {
    const result = await work({ contextTokens: contextTokens(settings), complete: replayOrAsk });
    await removeObject(runtime, key);
    return { result };
  } catch (error) {
    if (error instanceof OutOfTime) return { activity: error.message };
    throw error;
  }
}
