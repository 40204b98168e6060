import pLimit from 'p-limit';
import type { Output } from '#core/api/contract.ts';
import { PAGE_SIZE } from '#core/records/transcription.ts';
import { findPassages } from '#core/search/passages.ts';
import { type Term, termsOf } from '#core/search/terms.ts';
import { listedRecords, listingFor } from '#lambdas/domain/library/listing.ts';
import { findCandidates } from '#lambdas/domain/search/candidates.ts';
import { currentSpeech, LONG_WORD_COUNT } from '#lambdas/domain/search/speech.ts';
import { present } from '#lambdas/domain/transcription/present.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import type { Listing } from '#lambdas/store/listing.ts';

type Results = Output<'searchSpeech'>['results'];

/** Bounds one request, however many candidates turn out not to match. */
const MOST_READ = 100;

/** On one machine all searches share a process, and each long transcript takes tens of megabytes. */
const readingLongOnes = pLimit(2);

/** A filter only says "perhaps". The transcript as it is now has the last word. */
async function confirm(
  runtime: Runtime,
  listing: Listing,
  id: string,
  terms: Term[],
): Promise<Results> {
  const [record] = await listedRecords(runtime, listing, [id]);
  if (!record) return [];

  const find = async (): Promise<ReturnType<typeof findPassages>> => {
    const speech = await currentSpeech(runtime, record);
    return speech && findPassages(speech, terms);
  };
  const isLong = (record.revisions.at(-1)?.word_count ?? 0) >= LONG_WORD_COUNT;
  const found = await (isLong ? readingLongOnes(find) : find());
  return found ? [{ transcription: present(record), ...found }] : [];
}

export const searchSpeech: Handler<'searchSpeech'> = async (
  { runtime, gate },
  { query, after, ...scope },
) => {
  const listing = listingFor(await gate.openWorkspace(scope.workspaceId), scope);
  const terms = termsOf(query);
  const all = terms.length > 0 ? await findCandidates(runtime, listing, terms) : [];
  const candidates = all.filter((id) => after === undefined || id < after);

  const results: Results = [];
  let read = 0;
  while (results.length < PAGE_SIZE && read < Math.min(candidates.length, MOST_READ)) {
    const ids = candidates.slice(read, read + PAGE_SIZE - results.length);
    const found = ids.map((id) => confirm(runtime, listing, id, terms));
    results.push(...(await Promise.all(found)).flat());
    read += ids.length;
  }
  return { results, next: read < candidates.length ? (candidates[read - 1] ?? null) : null };
};
