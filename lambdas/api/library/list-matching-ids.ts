import pLimit from 'p-limit';
import { listingFor } from '#lambdas/domain/library/listing.ts';
import { exists } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { isListed, listedIds } from '#lambdas/store/listing.ts';
import { getRecords, MOST_RECORDS_AT_ONCE } from '#lambdas/store/transcriptions.ts';

const READS_AT_ONCE = 8;

/** What is selected may be deleted next, so a file that has just left the list must not be in it. */
export const listMatchingIds: Handler<'listMatchingIds'> = async ({ runtime, userId }, filter) => {
  const listing = await listingFor(runtime, userId, filter);
  const unchecked = await listedIds(runtime, listing);
  const batches: string[][] = [];
  while (unchecked.length > 0) batches.push(unchecked.splice(0, MOST_RECORDS_AT_ONCE));

  const checked = await pLimit(READS_AT_ONCE).map(batches, async (ids) => {
    const records = (await getRecords(runtime, userId, ids)).filter(exists);
    return records.filter((record) => isListed(record, listing)).map(({ id }) => id);
  });
  return { ids: checked.flat() };
};
