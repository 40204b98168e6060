import { PAGE_SIZE } from '#core/records/transcription.ts';
import { listingFor } from '#lambdas/domain/library/listing.ts';
import { exists } from '#lambdas/domain/transcription/find.ts';
import { present } from '#lambdas/domain/transcription/present.ts';
import { endIfAbandoned } from '#lambdas/domain/transcription/upload.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { isListed, listedRange } from '#lambdas/store/listing.ts';
import { getRecord, getRecords } from '#lambdas/store/transcriptions.ts';

export const listTranscriptions: Handler<'listTranscriptions'> = async (
  { runtime, userId },
  { page, ...filter },
) => {
  const range = { start: (page - 1) * PAGE_SIZE, end: page * PAGE_SIZE };
  const listing = await listingFor(runtime, userId, filter);
  const { ids, total } = await listedRange(runtime, listing, range);

  const stored = await getRecords(runtime, userId, ids);
  // The sweep would clear an abandoned upload within minutes, but nobody should see it meanwhile.
  const records = await Promise.all(
    stored.map(async (record) => {
      if (record?.status !== 'uploading') return record;
      await endIfAbandoned(runtime, record, new Date());
      return getRecord(runtime, record);
    }),
  );
  const transcriptions = records
    .filter(exists)
    .filter((record) => isListed(record, listing))
    .map(present);
  const gone = ids.length - transcriptions.length;
  return { transcriptions, total: Math.max(0, total - gone), page, pageSize: PAGE_SIZE };
};
