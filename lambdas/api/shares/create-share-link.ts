import { randomBytes } from 'node:crypto';
import { ApiError } from '#core/api/errors.ts';
import { MAX_SHARE_LINKS, type ShareLink } from '#core/records/share-link.ts';
import { findAndChange, findRevision } from '#lambdas/domain/transcription/find.ts';
import { liveLinks } from '#lambdas/domain/transcription/share-links.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { writeSharePointer } from '#lambdas/store/shares.ts';

/** The token is all that guards a transcript, so it has 144 random bits. */
const TOKEN_BYTES = 18;

export const createShareLink: Handler<'createShareLink'> = async ({ runtime, gate }, input) => {
  const { id, with_media, expires_at } = input;
  if (expires_at !== null && Date.parse(expires_at) <= Date.now()) {
    throw new ApiError('INVALID_REQUEST', 'A link has to expire in the future.');
  }
  const token = randomBytes(TOKEN_BYTES).toString('base64url');
  const link: ShareLink = { token, with_media, expires_at, created_at: new Date().toISOString() };

  // The record comes first: a pointer that no record lists would never be cleared away.
  const { record: before } = await gate.openTranscription(id);
  const record = await findAndChange(runtime, before, (current) => {
    findRevision(current);
    const others = liveLinks(current).filter((each) => each.token !== token);
    if (others.length >= MAX_SHARE_LINKS) {
      throw new ApiError('TOO_MANY', `A transcript has at most ${MAX_SHARE_LINKS} links.`);
    }
    return { ...current, share_links: [...others, link] };
  });
  await writeSharePointer(runtime, link, record);
  return link;
};
