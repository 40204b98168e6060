import { randomBytes } from 'node:crypto';
import { ApiError } from '#core/api/errors.ts';
import { MAX_SHARE_LINKS, type ShareLink } from '#core/records/share-link.ts';
import { disguiseOf } from '#lambdas/domain/transcription/anonymised.ts';
import { findAndChange, findRevision } from '#lambdas/domain/transcription/find.ts';
import { workingLinks } from '#lambdas/domain/transcription/share-links.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { writeSharePointer } from '#lambdas/store/shares.ts';

/** The token is all that guards a transcript, so it has 144 random bits. */
const TOKEN_BYTES = 18;

export const createShareLink: Handler<'createShareLink'> = async (
  { runtime, gate },
  { id, ...terms },
) => {
  const { record: before, role } = await gate.openTranscription(id);
  if (terms.expires_at !== null && Date.parse(terms.expires_at) <= Date.now()) {
    throw new ApiError('INVALID_REQUEST', 'A link has to expire in the future.');
  }
  if (terms.is_anonymised && terms.access !== 'read') {
    throw new ApiError('INVALID_REQUEST', 'An anonymised link is only for reading.');
  }
  if (terms.is_anonymised) await disguiseOf(runtime, before);

  const link: ShareLink = {
    ...terms,
    token: randomBytes(TOKEN_BYTES).toString('base64url'),
    created_by: role === 'owner' ? undefined : gate.actorId,
    created_at: new Date().toISOString(),
  };
  // The record comes first: a pointer that no record lists would never be cleared away.
  const record = await findAndChange(runtime, before, async (current) => {
    findRevision(current);
    const others = (await workingLinks(runtime, current)).filter(
      ({ token }) => token !== link.token,
    );
    if (others.length >= MAX_SHARE_LINKS) {
      throw new ApiError('TOO_MANY', `A transcript has at most ${MAX_SHARE_LINKS} links.`);
    }
    return { ...current, share_links: [...others, link] };
  });
  await writeSharePointer(runtime, link, record);
  return link;
};
