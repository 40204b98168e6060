import { LANGUAGES } from '#core/languages.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { offeredLanguages, targetsFor } from '../../services/translate.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { modelSettings } from '../language-model/settings.ts';

interface Task {
  file: TranscriptionRecord;
  sentences: string[];
  from: string;
  to: string;
  /** No new passage but the first is begun after this time. */
  deadline: number;
}

/** Ten hours take longer to translate than a function lasts, so it carries on where it stopped. */
export type Translator = (
  runtime: Runtime,
  task: Task,
) => Promise<{ translations: (string | undefined)[] } | { percent: number }>;

export interface Offer {
  translator: 'amazon' | 'language-model' | undefined;
  languages: string[];
}

/** Amazon Translate where it can be reached, and otherwise the site's language model. */
export async function translationOffer(runtime: Runtime, from?: string): Promise<Offer> {
  const languages = await (from === undefined
    ? offeredLanguages(runtime)
    : targetsFor(runtime, from));
  if (languages.length > 0) return { translator: 'amazon', languages };
  if (!(await modelSettings(runtime))) return { translator: undefined, languages };
  return { translator: 'language-model', languages: LANGUAGES.filter((code) => code !== from) };
}
