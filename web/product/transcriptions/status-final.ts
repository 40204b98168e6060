import type { Transcription, TranscriptionStatus } from '#core/records/transcription.ts';

const EVENT = 'transcription-status-final';

interface StatusFinal {
  transcriptionId: string;
  status: TranscriptionStatus;
}

declare global {
  interface WindowEventMap {
    [EVENT]: CustomEvent<StatusFinal>;
  }
}

export function raiseStatusFinal({ id, status }: Transcription): void {
  const detail: StatusFinal = { transcriptionId: id, status };
  window.dispatchEvent(new CustomEvent(EVENT, { detail }));
}

/** Calls back whenever a transcription completes or fails. Returns a function that stops it. */
export function onStatusFinal(listener: (final: StatusFinal) => void): () => void {
  const handle = ({ detail }: CustomEvent<StatusFinal>): void => listener(detail);
  window.addEventListener(EVENT, handle);
  return () => window.removeEventListener(EVENT, handle);
}
