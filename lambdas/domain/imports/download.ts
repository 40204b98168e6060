// Copies a linked file into the bucket, a part at a time. The parts that are there say how far it
// has come, so a download that is cut off goes on where it stopped.
import { ApiError } from '#core/api/errors.ts';
import { contentTypeOf } from '#core/files/names.ts';
import { PART_BYTES } from '#core/files/parts.ts';
import { fileSizeProblem } from '#core/plans/admission.ts';
import type { UploadLimits } from '#core/plans/limits.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { withThrottledWrites } from '../../runtime/throttle.ts';
import { originalKey } from '../../store/object-keys.ts';
import { writePart } from '../../store/parts.ts';
import type { TranscriptionRecord, TranscriptionRef } from '../../store/transcription-record.ts';
import { changeRecord } from '../../store/transcriptions.ts';
import {
  abortMultipartsUnder,
  heldParts,
  joinParts,
  openMultipart,
  type UploadTarget,
} from '../../store/uploads.ts';
import { OutboundError } from '../outbound/errors.ts';
import { announce } from '../transcription/present.ts';
import { updateTotals } from '../transcription/totals.ts';
import { isDownloading } from './import-job.ts';
import type { OpenLink } from './open-link.ts';

/** The record was cancelled or deleted meanwhile. */
export class Unwanted extends Error {
  override readonly name = 'Unwanted';
}

/** A download's only way to write to its record, so cancelled or deleted work stays so. */
export async function changeDownloading(
  runtime: Runtime,
  ref: TranscriptionRef,
  change: (record: TranscriptionRecord) => TranscriptionRecord | Promise<TranscriptionRecord>,
): Promise<TranscriptionRecord> {
  const record = await changeRecord(runtime, ref, (current) => {
    if (!isDownloading(current)) throw new Unwanted();
    return change(current);
  });
  if (!record) throw new Unwanted();
  return record;
}

function targetOf(record: TranscriptionRecord): UploadTarget {
  return {
    key: originalKey(record),
    multipartId: record.upload?.multipart_id ?? null,
    contentType: record.upload?.content_type ?? '',
  };
}

/** The last part is fetched again: it may be the file's end, after which no range can be asked. */
export async function resumePoint(runtime: Runtime, record: TranscriptionRecord): Promise<number> {
  const parts = (await heldParts(runtime, targetOf(record))) ?? [];
  return Math.max(0, parts.length - 1) * PART_BYTES;
}

/** Drops whatever was fetched before, and makes a place for the file's parts. */
export async function beginAnew(
  runtime: Runtime,
  record: TranscriptionRecord,
): Promise<TranscriptionRecord> {
  const key = originalKey(record);
  const content_type = contentTypeOf(undefined, record.file_extension);
  await abortMultipartsUnder(runtime, key);
  const multipart_id = await openMultipart(runtime, key, content_type);
  return changeDownloading(runtime, record, (current) => ({
    ...current,
    upload: { content_type, state: 'open', multipart_id },
  }));
}

async function reserve(
  runtime: Runtime,
  ref: TranscriptionRef,
  bytes: number,
  limits: UploadLimits,
): Promise<void> {
  const tooLarge = fileSizeProblem(limits, bytes);
  if (tooLarge) throw new ApiError('FILE_TOO_LARGE', tooLarge);
  await changeDownloading(runtime, ref, (record) => ({ ...record, file_size_bytes: bytes }));
  await updateTotals(runtime, ref, limits);
}

async function* inParts(
  link: OpenLink,
  onProgress: (bytes: number) => void,
): AsyncGenerator<Buffer> {
  let chunks: Uint8Array[] = [];
  let partStart = link.firstByte;
  let received = link.firstByte;
  for await (const chunk of link.body) {
    chunks.push(chunk);
    received += chunk.length;
    onProgress(received);
    for (; received - partStart >= PART_BYTES; partStart += PART_BYTES) {
      const held = Buffer.concat(chunks);
      chunks = [held.subarray(PART_BYTES)];
      yield held.subarray(0, PART_BYTES);
    }
  }
  if (received !== (link.sizeBytes ?? received)) {
    throw new OutboundError(`${link.url.host} sent only part of the file.`, { isTemporary: true });
  }
  if (received === 0) throw new OutboundError('This link leads to an empty file.');
  if (received > partStart) yield Buffer.concat(chunks);
}

function progressAt({ sizeBytes }: OpenLink, bytes: number): TranscriptionRecord['progress'] {
  if (!sizeBytes) return null;
  const percent = Math.min(100, Math.floor((100 * bytes) / sizeBytes));
  return { stage: 'downloading', percent, seconds_left: null };
}

/** No byte is stored before it is reserved. Where the size isn't known, that is part by part. */
export async function copyToBucket(
  runtime: Runtime,
  record: TranscriptionRecord,
  link: OpenLink,
  limits: UploadLimits,
): Promise<void> {
  const target = targetOf(record);
  if (link.sizeBytes !== null) await reserve(runtime, record, link.sizeBytes, limits);

  async function showProgress(bytes: number): Promise<void> {
    const progress = progressAt(link, bytes);
    const shown = await changeDownloading(runtime, record, (current) => ({ ...current, progress }));
    await announce(runtime, shown);
  }
  async function copy(onProgress: (bytes: number) => void): Promise<void> {
    let copied = link.firstByte;
    for await (const part of inParts(link, onProgress)) {
      const partNumber = copied / PART_BYTES + 1;
      copied += part.length;
      if (copied > (link.sizeBytes ?? 0)) await reserve(runtime, record, copied, limits);
      await writePart(runtime, target, partNumber, part);
    }
  }
  await withThrottledWrites(showProgress, copy, (error) => error instanceof Unwanted);
  await joinParts(runtime, target, (await heldParts(runtime, target)) ?? []);
}
