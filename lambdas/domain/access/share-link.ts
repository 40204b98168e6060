// How somebody with no account reaches a transcript.
import { ApiError } from '#core/api/errors.ts';
import type { Person } from '#core/records/members.ts';
import { LinkAccess, type ShareLink } from '#core/records/share-link.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getProfile } from '../../store/profiles.ts';
import { countWithinHour } from '../../store/rate-limits.ts';
import { readSharePointer, removeSharePointer } from '../../store/shares.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { getRecord } from '../../store/transcriptions.ts';
import { exists } from '../transcription/find.ts';
import { liveLinks, workingLinks } from '../transcription/share-links.ts';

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
  if (!exists(record) || !liveLinks(record).some((each) => each.token === token)) {
    await removeSharePointer(runtime, token);
    throw deadLink();
  }
  const link = (await workingLinks(runtime, record)).find((each) => each.token === token);
  const owner = await getProfile(runtime, ref.user_id);
  if (!link || !owner || owner.disabled) throw deadLink();
  return { record, link };
}

const AN_HOUR: Record<Exclude<LinkAccess, 'read'>, number> = { comment: 120, correct: 600 };

export function requireAccess({ access }: ShareLink, needed: LinkAccess): void {
  if (LinkAccess.options.indexOf(access) >= LinkAccess.options.indexOf(needed)) return;
  throw new ApiError('FORBIDDEN', `This link doesn't let you ${needed}.`);
}

/** For a guest who is about to write. All the guests of one link share its allowance. */
export async function admitGuest(
  runtime: Runtime,
  { token, name }: { token: string; name: string },
  act: keyof typeof AN_HOUR,
): Promise<OpenLink & { guest: Person }> {
  const opened = await openShareLink(runtime, token);
  requireAccess(opened.link, act);
  if (!(await countWithinHour(runtime, `guest ${act} ${token}`, AN_HOUR[act]))) {
    const what = act === 'comment' ? 'comments' : 'saves';
    throw new ApiError(
      'RATE_LIMITED',
      `A link takes ${AN_HOUR[act]} ${what} an hour. Try again later.`,
    );
  }
  return { ...opened, guest: { id: null, name } };
}
