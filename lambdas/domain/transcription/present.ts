import { isActive, Transcription } from '#core/records/transcription.ts';
import { PARAKEET_SPACE } from '#engine/speech/speakers/voices.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { tellWorkspace } from '../access/audience.ts';

/** The record as the API shows it. Parsing drops the fields that are the server's own. */
export function present(record: TranscriptionRecord): Transcription {
  const current = record.revisions.at(-1);
  return Transcription.parse({
    ...record,
    revision: current?.revision ?? 0,
    word_count: current?.word_count ?? null,
    models: current?.models,
    detected_language: current?.language ?? null,
    transcript_url: current ? `/api/transcriptions/${record.id}/transcript` : null,
    can_transcribe_again: record.has_original && !isActive(record.status),
    can_relabel_speakers: record.result?.voices !== undefined,
    can_remember_voices: record.result?.voices?.space === PARAKEET_SPACE,
    reviewed_at: record.reviewed_at ?? null,
  } satisfies Transcription);
}

export async function announce(runtime: Runtime, record: TranscriptionRecord): Promise<void> {
  if (record.is_transient) return;
  await tellWorkspace(
    runtime,
    record,
    record.status === 'deleting'
      ? { type: 'transcription-deleted', id: record.id }
      : { type: 'transcription', transcription: present(record) },
  );
}
