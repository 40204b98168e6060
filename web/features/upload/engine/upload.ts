import type { UploadRequest } from '#web/product/uploads/uploader.ts';

/** `transcriptionId` is set once the file has a record, which a new one gets when its turn comes. */
export interface Upload extends UploadRequest {
  key: number;
  state: 'waiting' | 'sending' | 'paused' | 'done' | 'failed';
  sentBytes: number;
  /** Stands in for `sentBytes` while the browser has reported none. */
  guessedPercent?: number;
  bytesPerSecond?: number;
  error?: string;
}

export function isUnfinished({ state }: Upload): boolean {
  return state !== 'done' && state !== 'failed';
}

/** Stays below 100 until the server has confirmed the whole file. */
export function percentOf({ state, sentBytes, guessedPercent = 0, file }: Upload): number {
  if (state === 'done') return 100;
  if (sentBytes === 0) return guessedPercent;
  return Math.min(99, Math.floor((100 * sentBytes) / file.size));
}

/** Whether leaving the page would throw away an upload that has made progress. */
export function wouldLoseWork(uploads: readonly Upload[]): boolean {
  const hasProgress = (upload: Upload): boolean =>
    upload.state !== 'failed' && (upload.sentBytes > 0 || percentOf(upload) > 0);
  return uploads.some(isUnfinished) && uploads.some(hasProgress);
}
