import { ApiError } from '#core/api/errors.ts';
import type { UploadLimits } from '#core/plans/limits.ts';
import { limitsOfUser } from '#lambdas/domain/account/plans.ts';
import {
  beginAnew,
  changeDownloading,
  copyToBucket,
  resumePoint,
  Unwanted,
} from '#lambdas/domain/imports/download.ts';
import { pageRefusal, sourceOf } from '#lambdas/domain/imports/file-hosts.ts';
import { failImport, isDownloading } from '#lambdas/domain/imports/import-job.ts';
import { type OpenLink, openLink } from '#lambdas/domain/imports/open-link.ts';
import { OutboundError } from '#lambdas/domain/outbound/errors.ts';
import { guardOf } from '#lambdas/domain/outbound/guard.ts';
import { settle } from '#lambdas/domain/transcription/settle.ts';
import { arrived, queued, submit } from '#lambdas/domain/transcription/submit.ts';
import type { Job } from '#lambdas/domain/work/job-table.ts';
import { updateJob } from '#lambdas/domain/work/jobs.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { originalKey } from '#lambdas/store/object-keys.ts';
import { objectSize } from '#lambdas/store/objects.ts';
import type { TranscriptionRecord, TranscriptionRef } from '#lambdas/store/transcription-record.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';
import { failedWith, type JobKind, type Outcome, succeeded } from '../job-kind.ts';

/** A function has 15 minutes. A step that runs out of time is a connection that broke. */
const STEP_MS = 13 * 60_000;
/** The wait before each new connection, after one that broke. */
const RETRY_AFTER_SECONDS = [1, 2, 5, 15, 30, 60, 60];

type Import = Job<'link_import'>;

function recordOf({ user_id, entity_id }: Import): TranscriptionRef {
  return { user_id, id: entity_id ?? '' };
}

/** Only the same edition is resumed: a podcast's host may splice in other adverts each time. */
async function openTheRest(runtime: Runtime, job: Import, heldBytes: number): Promise<OpenLink> {
  const { url, edition } = job.input;
  const signal = AbortSignal.timeout(STEP_MS);
  const open = (fromByte: number): Promise<OpenLink> =>
    openLink(guardOf(runtime), sourceOf(url), { fromByte, signal });

  if (edition !== null && heldBytes > 0) {
    const rest = await open(heldBytes);
    if (rest.firstByte === heldBytes && rest.edition === edition) return rest;
    await rest.discard();
  }
  return open(0);
}

async function download(
  runtime: Runtime,
  job: Import,
  before: TranscriptionRecord,
  limits: UploadLimits,
): Promise<void> {
  const { url } = job.input;
  const heldBytes = await resumePoint(runtime, before);
  const link = await openTheRest(runtime, job, heldBytes);
  try {
    if (link.isMarkup) throw pageRefusal(sourceOf(url));
    if (link.firstByte > heldBytes) throw new OutboundError('This link gives only part of a file.');

    const record = link.firstByte === 0 ? await beginAnew(runtime, before) : before;
    await updateJob(runtime, job, { input: { url, edition: link.edition } });
    await copyToBucket(runtime, record, link, limits);
  } finally {
    await link.discard();
  }
}

async function importFile(runtime: Runtime, job: Import): Promise<Outcome> {
  const before = await getRecord(runtime, recordOf(job));
  if (!isDownloading(before)) throw new Unwanted();
  const limits = await limitsOfUser(runtime, job.user_id);
  const isWhole = (await objectSize(runtime, originalKey(before))) !== undefined;
  if (!isWhole) await download(runtime, job, before, limits);

  const record = await changeDownloading(runtime, before, (current) =>
    queued(runtime, arrived(current), limits),
  );
  await submit(runtime, record, limits);
  return succeeded();
}

async function afterError(runtime: Runtime, job: Import, error: unknown): Promise<Outcome> {
  const record = await getRecord(runtime, recordOf(job));
  if (!isDownloading(record)) {
    // What this step wrote after the record was settled has to go too.
    if (record?.ended_at) await settle(runtime, record);
    return failedWith('WRONG_STATE', 'The download is no longer wanted.');
  }
  if (!(error instanceof ApiError) || error.code === 'BUSY') throw error;

  const isTheLinksFault = error instanceof OutboundError;
  const breaks = Number(job.cursor);
  const waitSeconds = RETRY_AFTER_SECONDS[breaks];
  if (isTheLinksFault && error.isTemporary && waitSeconds !== undefined) {
    return { update: { cursor: String(breaks + 1) }, waitSeconds };
  }
  await failImport(runtime, record, error.message, isTheLinksFault ? 'upload_failed' : 'refused');
  return failedWith(error.code, error.message);
}

/** A step is one connection, and the cursor counts those that have broken. */
export const linkImport: JobKind<'link_import'> = {
  step: (runtime, job) =>
    importFile(runtime, job).catch((error: unknown) => afterError(runtime, job, error)),
  giveUp: (runtime, job) => failImport(runtime, recordOf(job)),
};
