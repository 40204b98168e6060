import type { Version } from '#core/api/endpoints/translations.ts';
import { ApiError } from '#core/api/errors.ts';
import { languageName } from '#core/languages.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';

/** Their lists of revisions all have to fit the record. */
const MAX_VERSIONS = 20;

export function isByMachine(versionId: string): boolean {
  return !versionId.includes('_');
}

export function versionsOf({ translations = {}, versions }: TranscriptionRecord): Version[] {
  return Object.keys(translations).map((id) => {
    const [language = id] = id.split('_');
    return { id, language, name: languageName(language), source_revision: null, ...versions?.[id] };
  });
}

export function requireRoomForVersion(record: TranscriptionRecord): void {
  if (versionsOf(record).length < MAX_VERSIONS) return;
  throw new ApiError('TOO_MANY', `A file has at most ${MAX_VERSIONS} versions.`);
}

/** What tells a version's files from the others'. Players find subtitles by names such as `talk.SDH.de.srt`. */
export function namePartsOf({ id, name, language }: Version): string[] {
  return isByMachine(id) ? [language] : [name, language];
}
