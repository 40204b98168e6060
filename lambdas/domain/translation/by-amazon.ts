import { z } from 'zod';
import { createTranscript } from '#core/transcript/create-transcript.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { joinWords } from '#core/transcript/text.ts';
import { translateRecognition } from '#engine/speech/amazon/translate.ts';
import { ignoring } from '../../runtime/errors.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { translateText } from '../../services/translate.ts';
import { readDocument, writeDocument } from '../../store/documents.ts';

/** Passages with their translations. */
const Progress = z.array(z.tuple([z.string(), z.string()]));

class OutOfTime extends Error {}

interface Task {
  source: Transcript;
  language: string;
  /** Where passages are kept from one call to the next, so that none is paid for twice. */
  workKey: string;
  /** No new passage but the first is begun after this time. */
  deadline: number;
}

/** Ten hours take longer to translate than a request lasts, so this carries on where it stopped. */
export async function continueTranslating(
  runtime: Runtime,
  { source, language, workKey, deadline }: Task,
): Promise<{ transcript?: Transcript; percent: number }> {
  const passages = new Map(
    await readDocument(runtime, workKey, Progress).catch(ignoring('NoSuchKey')),
  );
  const knownAtStart = passages.size;
  let charactersDone = 0;

  async function translate(text: string): Promise<string> {
    let translated = passages.get(text);
    if (translated === undefined) {
      if (Date.now() > deadline && passages.size > knownAtStart) throw new OutOfTime();
      translated = await translateText(runtime, text, { from: source.language, to: language });
      passages.set(text, translated);
    }
    charactersDone += text.length;
    return translated;
  }

  try {
    const heard = await translateRecognition({ ...source, notices: [] }, language, translate);
    const made = createTranscript(heard, { durationMs: source.durationMs });
    const speakers = source.speakers.filter(({ id }) => made.speakers.some((s) => s.id === id));
    return { transcript: { ...made, speakers, review: [] }, percent: 100 };
  } catch (error) {
    await writeDocument(runtime, workKey, [...passages]);
    if (!(error instanceof OutOfTime)) throw error;
    const percent = Math.floor((100 * charactersDone) / joinWords(source.words).length);
    return { percent: Math.min(99, percent) };
  }
}
