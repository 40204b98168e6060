import { ApiError } from '#core/api/errors.ts';
import { exists, findRevision } from '#lambdas/domain/transcription/find.ts';
import { mediaAddresses } from '#lambdas/domain/transcription/media.ts';
import { liveLinks } from '#lambdas/domain/transcription/share-links.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getProfile } from '#lambdas/store/profiles.ts';
import { readSharePointer, removeSharePointer } from '#lambdas/store/shares.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';

/** An address outlives the link that led to it by this long at most. The player asks for another. */
const LIFETIME = { seconds: 5 * 60 };

/** One answer for every reason, so that a link tells nothing of what it once led to. */
function deadLink(): ApiError {
  return new ApiError('NOT_FOUND', 'This link has expired or been revoked.');
}

export const getShared: Handler<'getShared'> = async ({ runtime }, { token }) => {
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

  return {
    name: record.original_filename,
    transcriptUrl: await urlForBrowser(runtime, findRevision(record).key, LIFETIME),
    media: link.with_media ? await mediaAddresses(runtime, record, LIFETIME) : null,
  };
};
