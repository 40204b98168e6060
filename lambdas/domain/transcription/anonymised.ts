// What a reader gets in place of a transcript and its sound, when they must not learn some names.
import { createHash } from 'node:crypto';
import { anonymise } from '#core/anonymise/anonymise.ts';
import { type Pseudonym, withPseudonyms } from '#core/anonymise/pseudonyms.ts';
import { ApiError } from '#core/api/errors.ts';
import { isJobOver } from '#core/records/service-job.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { writeDocument } from '../../store/documents.ts';
import { anonymisedKey } from '../../store/object-keys.ts';
import { objectSize } from '../../store/objects.ts';
import { readPseudonyms } from '../../store/pseudonyms.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { readRevision } from '../revisions/revisions.ts';
import { fileJob, forgetFileJob, joinFileJob } from '../work/file-jobs.ts';
import { findRevision } from './find.ts';

export interface Disguise {
  pseudonyms: Pseudonym[];
  /** Changes with the text and with the list. Readers see it in addresses, so no name goes into it. */
  edition: string;
  fileName: string;
}

/** With no list nothing would be hidden, as after a move to another workspace, so that is refused. */
export async function disguiseOf(runtime: Runtime, record: TranscriptionRecord): Promise<Disguise> {
  const { pseudonyms, version } = await readPseudonyms(runtime, record);
  if (pseudonyms.length === 0) {
    throw new ApiError(
      'WRONG_STATE',
      "This can't be anonymised, since its workspace lists no names.",
    );
  }
  const ingredients = JSON.stringify([findRevision(record).key, record.workspace_id, version]);
  const edition = createHash('sha256').update(ingredients).digest('hex').slice(0, 32);
  return { pseudonyms, edition, fileName: withPseudonyms(record.original_filename, pseudonyms) };
}

/** Gives its key. */
export async function storeAnonymised(
  runtime: Runtime,
  record: TranscriptionRecord,
  { pseudonyms, edition }: Disguise,
): Promise<string> {
  const key = anonymisedKey(record, edition, 'transcript.json');
  if ((await objectSize(runtime, key)) === undefined) {
    await writeDocument(
      runtime,
      key,
      anonymise(await readRevision(runtime, record, {}), pseudonyms),
    );
  }
  return key;
}

const PURPOSE = 'silence';
/** Readers keep asking, and must not keep a failing job running. */
const TRY_AGAIN_AFTER_MS = 10 * 60_000;

/** Says how the silenced sound stands, and has it made if nothing is making it. */
export async function orderSilencedSound(
  runtime: Runtime,
  record: TranscriptionRecord,
  { edition }: Disguise,
): Promise<'ready' | 'coming' | 'failed'> {
  // The job is read first, so one that has ended has stored its sound.
  const last = await fileJob(runtime, record, PURPOSE);
  if ((await objectSize(runtime, anonymisedKey(record, edition, 'sound'))) !== undefined)
    return 'ready';
  if (last && isJobOver(last)) {
    const isRecent = Date.now() - Date.parse(last.updated_at) < TRY_AGAIN_AFTER_MS;
    if (last.status === 'failed' && last.input.edition === edition && isRecent) return 'failed';
    await forgetFileJob(runtime, last);
  }
  await joinFileJob(runtime, record, {
    purpose: PURPOSE,
    service_type: 'silenced_copy',
    input: { edition },
  });
  return 'coming';
}
