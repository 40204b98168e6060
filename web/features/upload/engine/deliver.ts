import { ulid } from 'ulid';
import type { ApiClient } from '#core/api/client.ts';
import { HEARTBEAT_MINUTES, STALE_AFTER_MINUTES } from '#core/files/upload-timing.ts';
import { FOLDER_NOT_FOUND } from '#core/records/folder.ts';
import { PENDING_UPLOAD, type Transcription } from '#core/records/transcription.ts';
import type { UploadRequest } from '#web/product/uploads/uploader.ts';
import { isRefusal } from '#web/shared/api/client.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { UploadCancelled } from './errors.ts';
import { withRetries } from './retry.ts';
import { type Transfer, transferFile } from './transfer.ts';

/** After a silence this long, it may be the server's sweep that ended the upload. */
const LONG_SILENCE_MS = (STALE_AFTER_MINUTES - HEARTBEAT_MINUTES) * 60_000;

export interface Delivery extends Omit<Transfer, 'id'>, UploadRequest {
  /** Gets the record that the file is about to be sent to. */
  onRecord: (record: Transcription) => void;
}

function hasArrived({ file_url, error_code }: Transcription): boolean {
  return file_url !== PENDING_UPLOAD && error_code !== 'cancelled';
}

async function lookUp(delivery: Delivery, id: string): Promise<Transcription | undefined> {
  const { api, signal } = delivery;
  try {
    return await withRetries(() => api('getTranscription', { id }, { signal }), delivery);
  } catch (error) {
    if (isRefusal(error, 'NOT_FOUND')) return undefined;
    throw error;
  }
}

/** This request is never aborted: its answer names the record that a cancel has to end. */
async function create(delivery: Delivery): Promise<Transcription> {
  const { api, file, options } = delivery;
  const request = { ...options, fileName: file.name, fileSize: file.size };
  // Two files of a batch may have the same name and size, so the key is this file's own.
  const idempotencyKey = ulid();
  try {
    const start = (): Promise<{ transcription: Transcription }> =>
      api('startTranscription', request, { idempotencyKey });
    return (await withRetries(start, delivery)).transcription;
  } catch (error) {
    // Its folder was deleted while it waited, which leaves files unorganised.
    if (!options.folderId || messageOf(error) !== FOLDER_NOT_FOUND) throw error;
    return create({ ...delivery, options: { ...options, folderId: null } });
  }
}

/** Gets a file to the server, through the record of an earlier try if that can still be used. */
export async function deliver(delivery: Delivery): Promise<Transcription> {
  const { transcriptionId } = delivery;
  const earlier = transcriptionId ? await lookUp(delivery, transcriptionId) : undefined;
  if (earlier && hasArrived(earlier)) return earlier;
  return sendTo(earlier?.status === 'uploading' ? earlier : await create(delivery), delivery);
}

async function sendTo(record: Transcription, delivery: Delivery): Promise<Transcription> {
  let lastHeardMs = Date.now();
  const api: ApiClient = async (...call) => {
    const answer = await delivery.api(...call);
    lastHeardMs = Date.now();
    return answer;
  };

  delivery.onRecord(record);
  try {
    return await transferFile({ ...delivery, api, id: record.id });
  } catch (error) {
    if (!isRefusal(error, 'NOT_FOUND') && !isRefusal(error, 'WRONG_STATE')) throw error;

    // Something else has ended this upload: another tab, or the sweep during a long outage.
    const wasSilent = Date.now() - lastHeardMs >= LONG_SILENCE_MS;
    const ended = await lookUp(delivery, record.id);
    if (ended && hasArrived(ended)) return ended;
    if (ended?.error_code === 'cancelled') throw new UploadCancelled();
    if (wasSilent) return sendTo(await create(delivery), delivery);
    throw ended ? error : new UploadCancelled();
  }
}
