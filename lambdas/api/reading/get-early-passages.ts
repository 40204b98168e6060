import { z } from 'zod';
import { HeardWord } from '#core/transcript/model.ts';
import { paragraphsOf } from '#core/transcript/paragraphs.ts';
import { joinWords } from '#core/transcript/text.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { ignoring } from '#lambdas/runtime/errors.ts';
import { readDocument } from '#lambdas/store/documents.ts';
import { workKey } from '#lambdas/store/object-keys.ts';

const Chunk = z.object({ words: z.array(HeardWord) });
const Plan = z.object({ media: z.object({ turns: z.unknown().optional() }) });

/** A page is what our own models have made of one chunk. */
export const getEarlyPassages: Handler<'getEarlyPassages'> = async (
  { runtime, gate },
  { id, page },
) => {
  const { record } = await gate.openTranscription(id);
  if (record.status !== 'processing') return { passages: null };
  const [chunk, plan] = await Promise.all([
    readDocument(runtime, workKey(record, `chunk-${page - 1}.json`), Chunk).catch(
      ignoring('NoSuchKey'),
    ),
    readDocument(runtime, workKey(record, 'plan.json'), Plan).catch(ignoring('NoSuchKey')),
  ]);
  if (!chunk) return { passages: null };

  // The turns of several microphones are heard end to end, and get their times only afterwards.
  const hasTimes = plan?.media.turns === undefined;
  const words = chunk.words.map((word, index) => ({ ...word, id: index }));
  const passages = paragraphsOf({ words, speakers: [] }).map((paragraph) => ({
    startMs: hasTimes ? paragraph.startMs : null,
    text: joinWords(paragraph.words),
  }));
  return { passages };
};
