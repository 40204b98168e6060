import { createFilter } from '#core/search/bloom.ts';
import { spokenUnits } from '#core/search/passages.ts';
import { keysOf } from '#core/search/terms.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { removeFilters, storeFilter } from '../../store/search-packs.ts';
import { writeSpeech } from '../../store/search-speech.ts';
import type { TranscriptionRef } from '../../store/transcription-record.ts';
import { changeRecord, getRecord } from '../../store/transcriptions.ts';
import { exists } from '../transcription/find.ts';
import { currentSpeech, LONG_WORD_COUNT } from './speech.ts';

/** Brings a transcript's filter up to date. Until then, a search reads the transcript itself. */
export async function indexTranscript(runtime: Runtime, ref: TranscriptionRef): Promise<void> {
  const record = await getRecord(runtime, ref);
  const revision = record?.revisions.at(-1)?.revision;
  const speech = record?.search_stale ? await currentSpeech(runtime, record) : undefined;
  if (!speech || revision === undefined) return;

  if (speech.startMs.length >= LONG_WORD_COUNT) await writeSpeech(runtime, ref, revision, speech);
  const filter = createFilter(keysOf(spokenUnits(speech).units));
  await storeFilter(runtime, ref, { revision, filter });

  const after = await changeRecord(runtime, ref, (current) =>
    current.revisions.at(-1)?.revision === revision
      ? { ...current, search_stale: false }
      : undefined,
  );
  if (!exists(after)) await removeFilters(runtime, [ref]);
}
