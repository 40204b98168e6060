import { paragraphsOf } from '#core/transcript/paragraphs.ts';
import { joinWords } from '#core/transcript/text.ts';
import { earlyWords } from '#lambdas/domain/transcription/early-words.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

/** A page is one chunk. */
export const getEarlyPassages: Handler<'getEarlyPassages'> = async (
  { runtime, gate },
  { id, page },
) => {
  const { record } = await gate.openTranscription(id);
  const early = await earlyWords(runtime, record, page - 1);
  if (!early) return { passages: null };

  const words = early.words.map((word, index) => ({ ...word, id: index }));
  const passages = paragraphsOf({ words, speakers: [] }).map((paragraph) => ({
    startMs: early.hasTimes ? paragraph.startMs : null,
    text: joinWords(paragraph.words),
  }));
  return { passages };
};
