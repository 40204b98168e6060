import type { FileShareLink, ShareLink } from '#core/records/share-link.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { recordsOfUser } from '../../store/transcriptions.ts';
import { exists } from './find.ts';

/** The links that have been neither revoked nor outlived, oldest first. */
export function liveLinks({ share_links = [] }: TranscriptionRecord): ShareLink[] {
  return share_links.filter(({ expires_at }) => !expires_at || Date.parse(expires_at) > Date.now());
}

/** Of all a user's files, newest first. It reads every record, so it is for rare occasions. */
export async function shareLinksOf(runtime: Runtime, userId: string): Promise<FileShareLink[]> {
  const links: FileShareLink[] = [];
  for await (const record of recordsOfUser(runtime, userId)) {
    const file = { transcription_id: record.id, file_name: record.original_filename };
    if (exists(record)) links.push(...liveLinks(record).map((link) => ({ ...link, ...file })));
  }
  return links.sort((a, b) => b.created_at.localeCompare(a.created_at));
}
