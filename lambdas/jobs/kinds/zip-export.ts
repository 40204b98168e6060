import { archiveNamer } from '#core/files/archive-names.ts';
import { EXPORT_FORMATS } from '#core/formats/catalogue.ts';
import { exportTranscript } from '#core/formats/export.ts';
import type { ItemError } from '#core/records/service-job.ts';
import { Transcript } from '#core/transcript/model.ts';
import { itemError } from '#lambdas/domain/library/bulk.ts';
import { findRecord, findRevision } from '#lambdas/domain/transcription/find.ts';
import { updateJob } from '#lambdas/domain/work/jobs.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { withThrottledWrites } from '#lambdas/runtime/throttle.ts';
import { readDocument } from '#lambdas/store/documents.ts';
import { zipKey, zipOrderKey } from '#lambdas/store/object-keys.ts';
import { removeObject, uploadStream } from '#lambdas/store/objects.ts';
import type { TranscriptionRef } from '#lambdas/store/transcription-record.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';
import { readZipOrder, type ZipOrder } from '#lambdas/store/zip-orders.ts';
import { failedWith, type JobKind, succeeded } from '../job-kind.ts';
import { type ZipEntry, zipStream } from '../zip-stream.ts';

const READ_AT_ONCE = 8;
const MOST_ERRORS_KEPT = 100;

interface Exported {
  name: string;
  files: { extension: string; content: Uint8Array }[];
}

async function exportOne(
  runtime: Runtime,
  ref: TranscriptionRef,
  { formats, speakers, times }: ZipOrder,
): Promise<Exported> {
  const record = await findRecord(runtime, ref);
  const transcript = await readDocument(runtime, findRevision(record).key, Transcript);
  const files = [...new Set(formats)].map(async (format) => ({
    extension: EXPORT_FORMATS[format].extension,
    content: await exportTranscript(transcript, format, { speakers, times }),
  }));
  return { name: record.original_filename, files: await Promise.all(files) };
}

async function* entriesOf(
  runtime: Runtime,
  userId: string,
  order: ZipOrder,
  hear: { progress: (done: number) => void; failure: (error: ItemError) => void },
): AsyncGenerator<ZipEntry> {
  const stemFor = archiveNamer();
  const tryToExport = (id: string): Promise<Exported[]> =>
    exportOne(runtime, { user_id: userId, id }, order).then(
      (exported) => [exported],
      async (error: unknown) => {
        const record = await getRecord(runtime, { user_id: userId, id });
        hear.failure({ ...itemError(runtime, id, error), name: record?.original_filename });
        return [];
      },
    );

  for (let done = 0; done < order.transcriptionIds.length; done += READ_AT_ONCE) {
    hear.progress(done);
    const ids = order.transcriptionIds.slice(done, done + READ_AT_ONCE);
    for (const { name, files } of (await Promise.all(ids.map(tryToExport))).flat()) {
      const stem = stemFor(name);
      for (const { extension, content } of files) yield { name: `${stem}.${extension}`, content };
    }
  }
}

/** One step: an archive can't be taken up in the middle, so after a crash it is written anew. */
export const zipExport: JobKind<'zip_export'> = {
  async step(runtime, job) {
    const order = await readZipOrder(runtime, job);
    const errors: ItemError[] = [];
    await withThrottledWrites(
      (done_items: number) => updateJob(runtime, job, { status: 'running', done_items }),
      (progress) => {
        const failure = (error: ItemError): void => void errors.push(error);
        const entries = entriesOf(runtime, job.user_id, order, { progress, failure });
        return uploadStream(runtime, zipKey(job), zipStream(entries), 'application/zip');
      },
    );

    if (errors.length === job.total_items) {
      return failedWith('WRONG_STATE', 'None of these files has a transcript to export.');
    }
    const output_data = { failed_items: errors.length, errors: errors.slice(0, MOST_ERRORS_KEPT) };
    const outcome = succeeded({ done_items: job.total_items, output_data });
    // Recorded first, so that a step which runs again never misses its order.
    await updateJob(runtime, job, outcome.update);
    await removeObject(runtime, zipOrderKey(job));
    return outcome;
  },

  async giveUp(runtime, job) {
    await removeObject(runtime, zipKey(job));
    await removeObject(runtime, zipOrderKey(job));
  },
};
