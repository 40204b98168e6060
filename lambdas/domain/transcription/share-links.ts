import type { FileShareLink, ShareLink } from '#core/records/share-link.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getRoster } from '../../store/members.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { recordsOfUser } from '../../store/transcriptions.ts';
import { exists } from './find.ts';

/** The links that have been neither revoked nor outlived, oldest first. */
export function liveLinks({ share_links = [] }: TranscriptionRecord): ShareLink[] {
  return share_links.filter(({ expires_at }) => !expires_at || Date.parse(expires_at) > Date.now());
}

/** A member's link works only while they are an editor there, and have been a member ever since. */
export async function workingLinks(
  runtime: Runtime,
  record: TranscriptionRecord,
): Promise<ShareLink[]> {
  const links = liveLinks(record);
  if (links.every(({ created_by }) => created_by === undefined)) return links;
  const editors = (await getRoster(runtime, record)).members.filter(
    ({ role }) => role === 'editor',
  );
  return links.filter(
    ({ created_by, created_at }) =>
      created_by === undefined ||
      editors.some(({ id, joined_at }) => id === created_by && joined_at <= created_at),
  );
}

/** Of all a user's files, newest first. It reads every record, so it is for rare occasions. */
export async function shareLinksOf(runtime: Runtime, userId: string): Promise<FileShareLink[]> {
  const links: FileShareLink[] = [];
  for await (const record of recordsOfUser(runtime, userId)) {
    const file = { transcription_id: record.id, file_name: record.original_filename };
    const own = exists(record) ? await workingLinks(runtime, record) : [];
    links.push(...own.map((link) => ({ ...link, ...file })));
  }
  return links.sort((a, b) => b.created_at.localeCompare(a.created_at));
}
