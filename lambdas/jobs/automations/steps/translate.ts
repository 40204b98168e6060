import { renderCues } from '#core/captions/render-cues.ts';
import { languageName } from '#core/languages.ts';
import { translateLanguageCode } from '#engine/speech/amazon/language-codes.ts';
import { chosenRevision } from '#lambdas/domain/revisions/revisions.ts';
import {
  requireTranslatable,
  translateRecord,
} from '#lambdas/domain/translation/translate-record.ts';
import { offeredLanguages, translateText } from '#lambdas/services/translate.ts';
import { StepFailed } from '../failure.ts';
import { type Performer, type StepCall, type StepResult, transcriptFor } from './step-call.ts';

const WORK_MS = 20_000;

/** Amazon bills by the character, so a preview translates only the first cue. */
async function tryOut(
  call: StepCall,
  languages: { from: string; to: string },
): Promise<StepResult> {
  await requireTranslatable(call.runtime, languages);
  const message = `Would translate it into ${languageName(languages.to)}`;
  const [cue] = renderCues(await transcriptFor(call));
  if (!cue) return { message };

  const before = cue.lines.join(' ');
  const after = await translateText(call.runtime, before, languages);
  return {
    message,
    output: { kind: 'samples', samples: [{ startMs: cue.startMs, before, after }] },
  };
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
  if ((await offeredLanguages(runtime)).length === 0) {
    throw new StepFailed('Translating needs Amazon Translate, which this site cannot reach.');
  }
  if (isPreview) return tryOut(call, { from: source.language, to: language });

  const { done, percent } = await translateRecord(runtime, record, language, Date.now() + WORK_MS);
  return done ? { message: `Translated into ${name}` } : { activity: `${percent}% translated` };
};
