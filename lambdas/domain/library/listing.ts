import type { Filter } from '#core/api/selection.ts';
import { fold } from '#core/search/fold.ts';
import { nameSearch } from '#core/search/names.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { isListed, type Listing } from '../../store/listing.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { getRecords } from '../../store/transcriptions.ts';
import type { Standing } from '../access/gate.ts';
import { exists } from '../transcription/find.ts';

/** What a request's filter asks for, in a workspace that has been opened. */
export function listingFor(
  { workspace }: Standing,
  { folderId, tags = '', search = '' }: Filter,
): Listing {
  return {
    ...workspace,
    folder: folderId,
    anyTag: tags
      .split(',')
      .map((tag) => tag.trim())
      .filter((tag) => fold(tag) !== ''),
    search: fold(search.trim()) === '' ? undefined : nameSearch(search.trim()),
  };
}

/** Of the records that an index has named, those that really are in the list now. */
export async function listedRecords(
  runtime: Runtime,
  listing: Listing,
  ids: string[],
): Promise<TranscriptionRecord[]> {
  const records = await getRecords(runtime, listing.user_id, ids);
  return records.filter(exists).filter((record) => isListed(record, listing));
}
