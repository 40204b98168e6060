import { listingFor } from '#lambdas/domain/library/listing.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { listedIds } from '#lambdas/store/listing.ts';

export const listMatchingIds: Handler<'listMatchingIds'> = async ({ runtime, userId }, filter) => ({
  ids: await listedIds(runtime, await listingFor(runtime, userId, filter)),
});
