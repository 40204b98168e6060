// How somebody with no account reaches a transcript.
import { ApiError } from '#core/api/errors.ts';
import type { ShareLink } from '#core/records/share-link.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getProfile } from '../../store/profiles.ts';
import { readSharePointer, removeSharePointer } from '../../store/shares.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { getRecord } from '../../store/transcriptions.ts';
import { exists } from '../transcription/find.ts';
import { liveLinks } from '../transcription/share-links.ts';

export interface OpenLink {
  record: TranscriptionRecord;
  link: ShareLink;
}

/** One answer for every reason, so that a link tells nothing of what it once led to. */
function deadLink(): ApiError {
  return new ApiError('NOT_FOUND', 'This link has expired or been revoked.');
}

export async function openShareLink(runtime: Runtime, token: string): Promise<OpenLink> {
  const ref = await readSharePointer(runtime, token);
  if (!ref) throw deadLink();
  const record = await getRecord(runtime, ref);
  const link = exists(record) && liveLinks(record).find((each) => each.token === token);
  if (!record || !link) {
    await removeSharePointer(runtime, token);
    throw deadLink();
  }
  const owner = await getProfile(runtime, ref.user_id);
  if (!owner || owner.disabled) throw deadLink();
  return { record, link };
}
