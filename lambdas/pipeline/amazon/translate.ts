import { baseLanguage, languageName } from '#core/languages.ts';
import type { Recognition } from '#core/transcript/model.ts';
import { translateLanguageCode } from '#engine/speech/amazon/language-codes.ts';
import { translateRecognition } from '#engine/speech/amazon/translate.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { translateText } from '#lambdas/services/translate.ts';

function asSpoken(recognition: Recognition, reason: string): Recognition {
  const notice = {
    code: 'not-translated',
    message: `${reason} The transcript is as it was spoken.`,
  };
  return { ...recognition, notices: [...recognition.notices, notice] };
}

/** Where it can't be translated, the transcript is kept as spoken, with a notice. */
export async function inEnglish(runtime: Runtime, recognition: Recognition): Promise<Recognition> {
  const { language, words } = recognition;
  if (words.length === 0 || baseLanguage(language) === 'en') return recognition;

  if (!translateLanguageCode(language)) {
    return asSpoken(recognition, `Amazon Translate doesn't know ${languageName(language)}.`);
  }
  try {
    return await translateRecognition(recognition, 'en', (text) =>
      translateText(runtime, text, { from: language, to: 'en', isPatient: true }),
    );
  } catch (error) {
    runtime.log.error('Kept the transcript as it was spoken', { error });
    return asSpoken(recognition, 'The translation failed.');
  }
}
