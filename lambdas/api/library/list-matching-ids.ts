import pLimit from 'p-limit';
import { listedRecords, listingFor } from '#lambdas/domain/library/listing.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { listedIds } from '#lambdas/store/listing.ts';
import { MOST_RECORDS_AT_ONCE } from '#lambdas/store/transcriptions.ts';

const READS_AT_ONCE = 8;

/** What is selected may be deleted next, so a file that has just left the list must not be in it. */
export const listMatchingIds: Handler<'listMatchingIds'> = async ({ runtime, gate }, filter) => {
  const listing = listingFor(await gate.openWorkspace(filter.workspaceId), filter);
  const unchecked = await listedIds(runtime, listing);
  const batches: string[][] = [];
  while (unchecked.length > 0) batches.push(unchecked.splice(0, MOST_RECORDS_AT_ONCE));

  const checked = await pLimit(READS_AT_ONCE).map(batches, async (ids) =>
    (await listedRecords(runtime, listing, ids)).map(({ id }) => id),
  );
  return { ids: checked.flat() };
};
