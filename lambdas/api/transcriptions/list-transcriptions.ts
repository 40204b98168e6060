import { withGlances } from '#lambdas/domain/library/glances.ts';
import { listedRecords, listingFor, orderedRange } from '#lambdas/domain/library/listing.ts';
import { present } from '#lambdas/domain/transcription/present.ts';
import { endIfAbandoned } from '#lambdas/domain/transcription/upload.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const listTranscriptions: Handler<'listTranscriptions'> = async (
  { runtime, gate },
  { page, pageSize, order, ...filter },
) => {
  const range = { order, start: (page - 1) * pageSize, end: page * pageSize };
  const listing = listingFor(await gate.openWorkspace(filter.workspaceId), filter);
  const { ids, total } = await orderedRange(runtime, listing, range);

  const stored = await listedRecords(runtime, listing, ids);
  // The sweep would clear an abandoned upload within minutes, but nobody should see it meanwhile.
  const records = await Promise.all(
    stored.map(async (record) => {
      if (record.status !== 'uploading') return record;
      await endIfAbandoned(runtime, record, new Date());
      return listedRecords(runtime, listing, [record.id]);
    }),
  );
  const transcriptions = (await withGlances(runtime, records.flat())).map(present);
  const gone = ids.length - transcriptions.length;
  return { transcriptions, total: Math.max(0, total - gone), page, pageSize };
};
