import { findRecord } from '#lambdas/domain/transcription/find.ts';
import { mediaAddresses } from '#lambdas/domain/transcription/media.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const getMedia: Handler<'getMedia'> = async ({ runtime, userId }, { id }) =>
  mediaAddresses(runtime, await findRecord(runtime, { user_id: userId, id }));
