import { anonymise } from '#core/anonymise/anonymise.ts';
import { archiveNamer } from '#core/files/archive-names.ts';
import { EXPORT_FORMATS } from '#core/formats/catalogue.ts';
import { exportTranscript } from '#core/formats/export.ts';
import type { ItemError } from '#core/records/service-job.ts';
import { Transcript } from '#core/transcript/model.ts';
import { Gate } from '#lambdas/domain/access/gate.ts';
import { itemError } from '#lambdas/domain/library/bulk.ts';
import { disguiseOf } from '#lambdas/domain/transcription/anonymised.ts';
import { findRevision } from '#lambdas/domain/transcription/find.ts';
import { updateJob } from '#lambdas/domain/work/jobs.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { withThrottledWrites } from '#lambdas/runtime/throttle.ts';
import { readDocument } from '#lambdas/store/documents.ts';
import { zipKey, zipOrderKey } from '#lambdas/store/object-keys.ts';
import { removeObject, uploadStream } from '#lambdas/store/objects.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';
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
  record: TranscriptionRecord,
  { formats, speakers, times, ...order }: ZipOrder,
): Promise<Exported> {
  const stored = await readDocument(runtime, findRevision(record).key, Transcript);
  const disguise = order.anonymise ? await disguiseOf(runtime, record) : undefined;
  const transcript = disguise ? anonymise(stored, disguise.pseudonyms) : stored;
  const files = [...new Set(formats)].map(async (format) => ({
    extension: EXPORT_FORMATS[format].extension,
    content: await exportTranscript(transcript, format, { speakers, times }),
  }));
  return { name: disguise?.fileName ?? record.original_filename, files: await Promise.all(files) };
}

async function* entriesOf(
  runtime: Runtime,
  userId: string,
  order: ZipOrder,
  hear: { progress: (done: number) => void; failure: (error: ItemError) => void },
): AsyncGenerator<ZipEntry> {
  const stemFor = archiveNamer();
  async function tryToExport(gate: Gate, id: string): Promise<Exported[]> {
    let name: string | undefined;
    try {
      const { record } = await gate.openTranscription(id);
      name = record.original_filename;
      return [await exportOne(runtime, record, order)];
    } catch (error) {
      hear.failure({ ...itemError(runtime, id, error), name });
      return [];
    }
  }

  for (let done = 0; done < order.transcriptionIds.length; done += READ_AT_ONCE) {
    hear.progress(done);
    const ids = order.transcriptionIds.slice(done, done + READ_AT_ONCE);
    // A new gate each time, so a member who is removed meanwhile gets no more.
    const gate = new Gate(runtime, userId, 'viewer');
    const exported = await Promise.all(ids.map((id) => tryToExport(gate, id)));
    for (const { name, files } of exported.flat()) {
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
