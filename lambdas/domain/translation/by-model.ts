import { ModelRefused } from '#core/language-model/model.ts';
import { translateSentences } from '#core/language-model/translate.ts';
import { readVocabulary } from '../../store/vocabularies.ts';
import { continueAsking } from '../language-model/resume.ts';
import type { Translator } from './translator.ts';

const NOTHING_USABLE =
  "None of the language model's answers was a translation. It may be too small for this language.";

/** Its answers are kept by file and language, so another try pays for none of them again. */
export const byModel: Translator = async (runtime, { file, sentences, from, to }) => {
  const vocabulary = await readVocabulary(runtime, file.user_id, file.workspace_id);
  const job = { user_id: file.user_id, id: `translating-${to}` };
  const asked = await continueAsking(runtime, { file, job }, (model) =>
    translateSentences(model, sentences, { from, to, vocabulary }),
  );
  if ('activity' in asked) return { percent: parseInt(asked.activity) };

  const hasFailed = (text: string | undefined): boolean => text === undefined;
  const isUseless =
    asked.result.some(hasFailed) &&
    asked.result.every((text, index) => hasFailed(text) || text === sentences[index]);
  if (isUseless) throw new ModelRefused(NOTHING_USABLE);
  return { translations: asked.result };
};
