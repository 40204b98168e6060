import { ApiError } from '#core/api/errors.ts';
import { withoutPlaceholders } from '#core/edits/placeholders.ts';
import { languageName } from '#core/languages.ts';
import { layOver } from '#core/versions/lay-over.ts';
import { sentencesOf } from '#core/versions/sentences.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { chosenRevision, readRevision, storeRevision } from '../revisions/revisions.ts';
import { requireRoomForVersion } from '../revisions/versions.ts';
import { byAmazon } from './by-amazon.ts';
import { byModel } from './by-model.ts';
import { translationOffer, type Translator } from './translator.ts';

/** Translators bill by the character, so deleted translations count too. */
const MAX_TRANSLATIONS = 20;

/** Refuses a language that can't be had here, and a file that has been translated too often. */
export async function translatorFor(
  runtime: Runtime,
  record: TranscriptionRecord,
  language: string,
): Promise<Translator> {
  if ((record.translations_made ?? 0) >= MAX_TRANSLATIONS) {
    throw new ApiError('TOO_MANY', `A file can be translated at most ${MAX_TRANSLATIONS} times.`);
  }
  if (!record.translations?.[language]) requireRoomForVersion(record);
  const { translator, languages } = await translationOffer(
    runtime,
    chosenRevision(record, {}).language,
  );
  if (languages.includes(language)) return translator === 'amazon' ? byAmazon : byModel;
  throw new ApiError(
    'INVALID_REQUEST',
    `This transcript can't be translated into ${languageName(language)} here.`,
  );
}

/**
 * Works until the deadline at translating the current revision, and stores the result once it is
 * whole. Where there is a translation already, the result is its next revision.
 */
export async function translateRecord(
  runtime: Runtime,
  record: TranscriptionRecord,
  language: string,
  deadline: number,
): Promise<{ done: boolean; percent: number; untranslated?: number }> {
  const translate = await translatorFor(runtime, record, language);
  const source = withoutPlaceholders(await readRevision(runtime, record, {}));
  const sentences = sentencesOf(source);
  const task = { file: record, from: source.language, to: language, deadline };
  const result = await translate(runtime, {
    ...task,
    sentences: sentences.map(({ text }) => text),
  });
  if ('percent' in result) return { done: false, ...result };

  const transcript = layOver(source, language, sentences, result.translations);
  const about = {
    name: languageName(language),
    source_revision: chosenRevision(record, {}).revision,
  };
  const base = record.translations?.[language]?.at(-1)?.revision ?? 0;
  const made = { transcript, revision: base + 1, source: 'translator' } as const;
  await storeRevision(runtime, record, made, (current, revision) => {
    const earlier = current.translations?.[language] ?? [];
    if ((earlier.at(-1)?.revision ?? 0) !== base) {
      throw new ApiError('WRONG_STATE', 'This translation has just been made somewhere else.');
    }
    return {
      ...current,
      translations: { ...current.translations, [language]: [...earlier, revision] },
      versions: { ...current.versions, [language]: about },
      translations_made: (current.translations_made ?? 0) + 1,
    };
  });
  return { done: true, percent: 100, untranslated: transcript.review.length };
}
