// What a feature that has a file needs to know of the upload queue.
import type { Request } from '#core/api/contract.ts';

/** Everything that `startTranscription` takes besides the file itself. */
export type UploadOptions = Omit<
  Extract<Request<'startTranscription'>, { fileName: string }>,
  'fileName' | 'fileExt' | 'fileSize'
>;

export interface UploadRequest {
  file: File;
  options: UploadOptions;
  /** The record of an earlier try. If it still waits for the file, only missing parts are sent. */
  transcriptionId?: string;
  /** Given by a caller that has a copy of the file, and offers it again itself after a failure. */
  backup?: { link: (transcriptionId: string) => void };
}

export type UploadOutcome = { hasArrived: true } | { hasArrived: false; reason: string };

/** Queues a file, and resolves when its upload has ended one way or the other. */
export type Uploader = (request: UploadRequest) => Promise<UploadOutcome>;
