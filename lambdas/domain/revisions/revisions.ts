// A transcription has a list of revisions for its transcript, and one for each translation.
import { ApiError } from '#core/api/errors.ts';
import type { Person } from '#core/records/members.ts';
import { glanceAt } from '#core/transcript/glance.ts';
import { Transcript } from '#core/transcript/model.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { readDocument, writeDocument } from '../../store/documents.ts';
import { revisionKey } from '../../store/object-keys.ts';
import { removeObject } from '../../store/objects.ts';
import type { StoredRevision, TranscriptionRecord } from '../../store/transcription-record.ts';
import { getRecord } from '../../store/transcriptions.ts';
import { findAndChange, findRevision } from '../transcription/find.ts';
import { announce } from '../transcription/present.ts';
import { thin } from './thinning.ts';

/** They all have to fit the record, which is written whole. */
const MAX_EDITED = { transcript: 50, translation: 15 };

export function revisionsOf(record: TranscriptionRecord, translation?: string): StoredRevision[] {
  if (translation === undefined) return record.revisions;
  const revisions = record.translations?.[translation];
  if (!revisions) throw new ApiError('NOT_FOUND', 'Translation not found');
  return revisions;
}

interface Choice {
  translation?: string;
  revision?: number;
}

/** The revision that a request names or, by default, the current one. */
export function chosenRevision(record: TranscriptionRecord, choice: Choice): StoredRevision {
  const revisions = revisionsOf(record, choice.translation);
  return findRevision({ ...record, revisions }, choice.revision);
}

export function readRevision(
  runtime: Runtime,
  record: TranscriptionRecord,
  choice: Choice,
): Promise<Transcript> {
  return readDocument(runtime, chosenRevision(record, choice).key, Transcript);
}

/** The revision that a change was made from. */
export interface Base {
  translation?: string;
  baseRevision: number;
}

export function requireCurrent(record: TranscriptionRecord, base: Base): StoredRevision {
  const current = chosenRevision(record, { translation: base.translation });
  if (current.revision === base.baseRevision) return current;
  throw new ApiError('WRONG_STATE', 'The transcript has been changed somewhere else.');
}

/**
 * Writes a document under a new key, then lets `point` put it in the record. If `point` refuses,
 * the document is removed, so that nothing of a lost race is left.
 */
export async function storeRevision(
  runtime: Runtime,
  record: TranscriptionRecord,
  made: Pick<StoredRevision, 'revision' | 'source' | 'made_by' | 'author'> & {
    transcript: Transcript;
  },
  point: (current: TranscriptionRecord, revision: StoredRevision) => TranscriptionRecord,
): Promise<StoredRevision> {
  const { transcript, ...details } = made;
  const revision = {
    ...details,
    key: revisionKey(record),
    language: transcript.language,
    word_count: transcript.words.length,
    models: transcript.models,
    created_at: new Date().toISOString(),
  };
  await writeDocument(runtime, revision.key, transcript);

  let replaced: string[] = [];
  try {
    await findAndChange(runtime, record, (current) => {
      // A write that was stored, but whose answer was lost, comes here again.
      if (keysOf(current).includes(revision.key)) return undefined;
      const next = point(current, revision);
      const kept = new Set(keysOf(next));
      replaced = keysOf(current).filter((key) => !kept.has(key));
      return next;
    });
  } catch (error) {
    // After any other error the record may point at the document, so that has to stay.
    if (error instanceof ApiError && error.status < 500) await removeObject(runtime, revision.key);
    throw error;
  }
  await Promise.all(replaced.map((key) => removeObject(runtime, key)));
  return revision;
}

function keysOf({ revisions, translations = {} }: TranscriptionRecord): string[] {
  return [...revisions, ...Object.values(translations).flat()].map(({ key }) => key);
}

interface Successor extends Base {
  transcript: Transcript;
  source: 'edit' | 'restore' | 'automation';
  made_by?: string;
  author?: Person;
  keepBase: boolean;
}

/** Makes a transcript the current revision, unless another has followed its base meanwhile. */
export function addRevision(
  runtime: Runtime,
  record: TranscriptionRecord,
  { transcript, source, made_by, author, keepBase, ...base }: Successor,
): Promise<StoredRevision> {
  const { translation } = base;
  const made = { transcript, source, made_by, author, revision: base.baseRevision + 1 };

  return storeRevision(runtime, record, made, (current, revision) => {
    const last = requireCurrent(current, base);
    const earlier = revisionsOf(current, translation).slice(0, -1);
    const all = [...earlier, keepBase ? { ...last, is_landmark: true } : last, revision];

    if (translation === undefined) {
      const revisions = thin(all, MAX_EDITED.transcript);
      return { ...current, revisions, glance: glanceAt(transcript), search_stale: true };
    }
    const thinned = thin(all, MAX_EDITED.translation);
    return { ...current, translations: { ...current.translations, [translation]: thinned } };
  });
}

/** For a person's change, which others who have the transcript open should see at once. */
export async function saveRevision(
  runtime: Runtime,
  record: TranscriptionRecord,
  successor: Successor & { author: Person },
): Promise<StoredRevision> {
  const revision = await addRevision(runtime, record, successor);
  const saved = await getRecord(runtime, record).catch(() => undefined);
  if (saved) await announce(runtime, saved);
  return revision;
}
