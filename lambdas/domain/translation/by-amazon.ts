import { z } from 'zod';
import { translateInBatches } from '#engine/speech/amazon/translate.ts';
import { ignoring } from '../../runtime/errors.ts';
import { translateText } from '../../services/translate.ts';
import { readDocument, writeDocument } from '../../store/documents.ts';
import { translationWorkKey } from '../../store/object-keys.ts';
import { removeObject } from '../../store/objects.ts';
import type { Translator } from './translator.ts';

/** Passages with their translations, kept from one call to the next so that none is paid for twice. */
const Progress = z.array(z.tuple([z.string(), z.string()]));

class OutOfTime extends Error {}

export const byAmazon: Translator = async (runtime, { file, sentences, from, to, deadline }) => {
  const workKey = translationWorkKey(file, to);
  const passages = new Map(
    await readDocument(runtime, workKey, Progress).catch(ignoring('NoSuchKey')),
  );
  const knownAtStart = passages.size;
  let charactersDone = 0;

  async function translate(text: string): Promise<string> {
    let translated = passages.get(text);
    if (translated === undefined) {
      if (Date.now() > deadline && passages.size > knownAtStart) throw new OutOfTime();
      translated = text.trim() === '' ? '' : await translateText(runtime, text, { from, to });
      passages.set(text, translated);
    }
    charactersDone += text.length;
    return translated;
  }

  try {
    const translations = await translateInBatches(sentences, translate);
    await removeObject(runtime, workKey);
    return { translations };
  } catch (error) {
    await writeDocument(runtime, workKey, [...passages]);
    if (!(error instanceof OutOfTime)) throw error;
    return {
      percent: Math.min(99, Math.floor((100 * charactersDone) / sentences.join(' ').length)),
    };
  }
};
