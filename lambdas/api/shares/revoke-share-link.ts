import { ApiError } from '#core/api/errors.ts';
import { findAndChange } from '#lambdas/domain/transcription/find.ts';
import { liveLinks } from '#lambdas/domain/transcription/share-links.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { removeSharePointer } from '#lambdas/store/shares.ts';

export const revokeShareLink: Handler<'revokeShareLink'> = async (
  { runtime, gate },
  { id, token },
) => {
  const { record } = await gate.openTranscription(id);
  if (!record.share_links?.some((link) => link.token === token)) {
    throw new ApiError('NOT_FOUND', 'Link not found');
  }
  await removeSharePointer(runtime, token);
  await findAndChange(runtime, record, (current) => ({
    ...current,
    share_links: liveLinks(current).filter((link) => link.token !== token),
  }));
  return { success: true };
};
