import { languageName } from '#core/languages.ts';
import type { Progress, Transcription } from '#core/records/transcription.ts';
import { formatClock } from '#web/shared/lib/format.ts';

export function fileNameOf({ original_filename, file_extension }: Transcription): string {
  return file_extension ? `${original_filename}.${file_extension}` : original_filename;
}

/** Why the last attempt failed. Cancelling is no failure. */
export function failureOf({ error_code, error_message }: Transcription): string | undefined {
  return error_code === 'cancelled' ? undefined : (error_message ?? undefined);
}

export function lengthOf({ duration_seconds }: Transcription): string | undefined {
  return duration_seconds > 0 ? formatClock(duration_seconds * 1000) : undefined;
}

export function languageOf(transcription: Transcription): string | undefined {
  const { mode, language, detected_language, word_count } = transcription;
  if (word_count === 0) return undefined;
  if (mode === 'translation') return 'Translated into English';
  const code = detected_language ?? language;
  return code === 'auto' ? undefined : languageName(code);
}

export function hasWords({ word_count }: Transcription): boolean {
  return word_count !== null && word_count > 0;
}

/** Whether "free up space" has left it with only its transcript and a small audio copy. */
export function isFreed({ has_original, revision }: Transcription): boolean {
  return revision > 0 && !has_original;
}

const STAGES: Record<Progress['stage'], string> = {
  downloading: 'Downloading',
  queued: 'Waiting in line',
  preparing: 'Reading the file',
  'waiting-for-model': 'Waiting for the model',
  recognising: 'Transcribing',
  finishing: 'Finishing',
};

/** What is happening to a transcription that is still active. */
export function stageOf({ status, progress }: Transcription): string {
  if (status === 'uploading') return 'Uploading';
  if (status === 'downloading') return 'Downloading';
  return STAGES[progress?.stage ?? (status === 'pending' ? 'queued' : 'recognising')];
}
