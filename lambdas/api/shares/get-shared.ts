import { openShareLink } from '#lambdas/domain/access/share-link.ts';
import { findRevision } from '#lambdas/domain/transcription/find.ts';
import { mediaAddresses } from '#lambdas/domain/transcription/media.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';

/** An address outlives the link that led to it by this long at most. The player asks for another. */
const LIFETIME = { seconds: 5 * 60 };

export const getShared: Handler<'getShared'> = async ({ runtime }, { token }) => {
  const { record, link } = await openShareLink(runtime, token);
  return {
    name: record.original_filename,
    transcriptUrl: await urlForBrowser(runtime, findRevision(record).key, LIFETIME),
    media: link.with_media ? await mediaAddresses(runtime, record, LIFETIME) : null,
  };
};
