import { counted } from '#core/automations/wording.ts';
import { languageName } from '#core/languages.ts';
import { sentencesOf } from '#core/versions/sentences.ts';
import { translateLanguageCode } from '#engine/speech/amazon/language-codes.ts';
import { chosenRevision } from '#lambdas/domain/revisions/revisions.ts';
import { translateRecord, translatorFor } from '#lambdas/domain/translation/translate-record.ts';
import { translationOffer } from '#lambdas/domain/translation/translator.ts';
import { StepFailed } from '../failure.ts';
import { type Performer, type StepCall, type StepResult, transcriptFor } from './step-call.ts';

const WORK_MS = 20_000;

/** Translators bill by the character, so a preview translates only the first sentence. */
async function tryOut(call: StepCall, language: string): Promise<StepResult> {
  const { runtime, record } = call;
  const translator = await translatorFor(runtime, record, language);
  const message = `Would translate it into ${languageName(language)}`;
  const transcript = await transcriptFor(call);
  const [first] = sentencesOf(transcript);
  if (!first) return { message };

  const task = {
    file: record,
    from: transcript.language,
    to: language,
    deadline: Date.now() + WORK_MS,
  };
  const result = await translator(runtime, { ...task, sentences: [first.text] });
  if ('percent' in result) return { activity: 'Translating' };
  const sample = {
    startMs: first.words[0].startMs,
    before: first.text,
    after: result.translations[0] ?? '',
  };
  return { message, output: { kind: 'samples', samples: [sample] } };
}

export const translate: Performer<'translate'> = async (call, { language }) => {
  const { runtime, record, isPreview } = call;
  const name = languageName(language);
  const source = chosenRevision(record, {});
  if (translateLanguageCode(source.language) === language) return { message: `Already in ${name}` };

  // One that was made or corrected since the transcript last changed is better than a new one.
  const existing = record.translations?.[language]?.at(-1);
  if (!isPreview && existing && existing.created_at >= source.created_at) {
    return { message: `The ${name} translation is up to date` };
  }
  if (!(await translationOffer(runtime)).translator) {
    throw new StepFailed(
      'Translating needs Amazon Translate or a language model, and this site has neither.',
    );
  }
  if (isPreview) return tryOut(call, language);

  const { done, percent, untranslated } = await translateRecord(
    runtime,
    record,
    language,
    Date.now() + WORK_MS,
  );
  if (!done) return { activity: `${percent}% translated` };
  const left = untranslated ? `, but for ${counted(untranslated, 'sentence')} to check` : '';
  return { message: `Translated into ${name}${left}` };
};
