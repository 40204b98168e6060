import { ApiError } from '#core/api/errors.ts';
import { languageName } from '#core/languages.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { targetsFor } from '../../services/translate.ts';
import { translationWorkKey } from '../../store/object-keys.ts';
import { removeObject } from '../../store/objects.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { readRevision, storeRevision } from '../revisions/revisions.ts';
import { continueTranslating } from './continue-translating.ts';

/** Amazon bills by the character, so deleted translations count too. */
const MAX_TRANSLATIONS = 20;

export async function requireTranslatable(
  runtime: Runtime,
  { from, to }: { from: string; to: string },
): Promise<void> {
  if ((await targetsFor(runtime, from)).includes(to)) return;
  const message = `This transcript can't be translated into ${languageName(to)} here.`;
  throw new ApiError('INVALID_REQUEST', message);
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
): Promise<{ done: boolean; percent: number }> {
  if ((record.translations_made ?? 0) >= MAX_TRANSLATIONS) {
    throw new ApiError('TOO_MANY', `A file can be translated at most ${MAX_TRANSLATIONS} times.`);
  }
  const source = await readRevision(runtime, record, {});
  await requireTranslatable(runtime, { from: source.language, to: language });

  const workKey = translationWorkKey(record, language);
  const task = { source, language, workKey, deadline };
  const { transcript, percent } = await continueTranslating(runtime, task);
  if (!transcript) return { done: false, percent };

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
      translations_made: (current.translations_made ?? 0) + 1,
    };
  });
  await removeObject(runtime, workKey);
  return { done: true, percent };
}
