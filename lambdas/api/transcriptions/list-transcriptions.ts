import { PAGE_SIZE } from '#core/records/transcription.ts';
import { listedRecords, listingFor } from '#lambdas/domain/library/listing.ts';
import { present } from '#lambdas/domain/transcription/present.ts';
import { endIfAbandoned } from '#lambdas/domain/transcription/upload.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { listedRange } from '#lambdas/store/listing.ts';

export const listTranscriptions: Handler<'listTranscriptions'> = async (
  { runtime, gate },
  { page, ...filter },
) => {
  const range = { start: (page - 1) * PAGE_SIZE, end: page * PAGE_SIZE };
  const listing = listingFor(await gate.openWorkspace(filter.workspaceId), filter);
  const { ids, total } = await listedRange(runtime, listing, range);

  const stored = await listedRecords(runtime, listing, ids);
  // The sweep would clear an abandoned upload within minutes, but nobody should see it meanwhile.
  const records = await Promise.all(
    stored.map(async (record) => {
      if (record.status !== 'uploading') return record;
      await endIfAbandoned(runtime, record, new Date());
      return listedRecords(runtime, listing, [record.id]);
    }),
  );
  const transcriptions = records.flat().map(present);
  const gone = ids.length - transcriptions.length;
  return { transcriptions, total: Math.max(0, total - gone), page, pageSize: PAGE_SIZE };
};
