import { glanceAt } from '#core/transcript/glance.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { noteGlance } from '../../store/transcriptions.ts';
import { readRevision } from '../revisions/revisions.ts';

/** How much one list may read, so that it stays quick. Fetching a transcript counts as some words. */
const WORDS = { most: 100_000, eachFetch: 5000 };

/** A record from format 1 has no glance. It gets one when it is listed, some at a time. */
export async function withGlances(
  runtime: Runtime,
  records: TranscriptionRecord[],
): Promise<TranscriptionRecord[]> {
  const complete: TranscriptionRecord[] = [];
  let words = 0;
  for (const record of records) {
    const current = record.revisions.at(-1);
    if (record.glance || !current || words >= WORDS.most) {
      complete.push(record);
      continue;
    }
    words += current.word_count + WORDS.eachFetch;
    const noted = await readRevision(runtime, record, {})
      .then((transcript) => noteGlance(runtime, record, glanceAt(transcript)))
      .catch((error: unknown) => runtime.log.warn('Could not glance at a transcript', { error }));
    complete.push(noted ?? record);
  }
  return complete;
}
