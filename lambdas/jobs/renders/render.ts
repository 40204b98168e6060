import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { decodePeaks, encodePeaks } from '#core/media/peaks.ts';
import { isSoft, ORIGINAL_FREED, RENDER_FILES, type RenderKind } from '#core/records/render.ts';
import type { MediaSource } from '#engine/media/model.ts';
import { joinParts } from '#engine/media/render/join-parts.ts';
import type { PictureOrder } from '#engine/media/render/picture/render-picture.ts';
import { addSubtitles } from '#engine/media/render/soft/add-subtitles.ts';
import { renderSound } from '#engine/media/render/sound/render-sound.ts';
import { exists } from '#lambdas/domain/transcription/find.ts';
import { markRender } from '#lambdas/domain/video/allowance.ts';
import type { Job } from '#lambdas/domain/work/job-table.ts';
import { updateJob } from '#lambdas/domain/work/jobs.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { getJob } from '#lambdas/store/jobs.ts';
import { originalKey, renderKey, renderPrefix } from '#lambdas/store/object-keys.ts';
import { readObject, removeObjectsUnder, uploadFile, writeObject } from '#lambdas/store/objects.ts';
import { readRenderOrder, type RenderOrder } from '#lambdas/store/renders.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';
import { failedWith, type JobKind, type Outcome, succeeded } from '../job-kind.ts';
import {
  type Cursor,
  cursorOf,
  NO_PARTS,
  partSources,
  type PartsWork,
  renderNextPart,
  sourceAt,
} from './picture-parts.ts';
import { atBench, percentOf } from './reporting.ts';
import { wholeProgress } from './stages.ts';

interface Work extends PartsWork, RenderOrder {
  kind: RenderKind;
  source: MediaSource;
  outPath: string;
}

/** The job is over before its parts go, so a step that is run again never finds them missing. */
async function deliver(work: Work, notices: string[] = []): Promise<Outcome> {
  const { runtime, file, jobId, outPath } = work;
  const { contentType } = RENDER_FILES[work.kind];
  await uploadFile(runtime, renderKey(file, jobId, 'result'), outPath, contentType);

  const done = succeeded({
    done_items: 100,
    output_data: { bytes: (await stat(outPath)).size, notices },
  });
  const job = await updateJob(runtime, { user_id: file.user_id, id: jobId }, done.update);
  if (job?.status !== 'succeeded') return failedWith('CANCELLED', 'Cancelled');
  await removeObjectsUnder(runtime, renderKey(file, jobId, 'parts/'));
  return done;
}

async function copyWithSubtitles(work: Work): Promise<Outcome> {
  const notices = await addSubtitles({
    ...work,
    container: work.kind === 'soft-mkv' ? 'mkv' : 'mp4',
    onProgress: (done) => work.report({ done_items: percentOf(done) }),
  });
  return deliver(work, notices);
}

async function writeMp3(work: Work): Promise<Outcome> {
  await renderSound({
    ...{ ...work, spans: work.plan.spans, container: 'mp3' },
    onProgress: (done) => work.report({ done_items: percentOf(done) }),
  });
  return deliver(work);
}

/** In one piece: an encoder that started again would leave a gap at each join. */
async function storeSound(work: Work): Promise<Outcome> {
  const { runtime, file, jobId } = work;
  const peaks = await renderSound({
    ...{ ...work, spans: work.plan.spans, container: 'mp4' },
    onProgress: (done) => work.report({ done_items: percentOf(wholeProgress('sound', done)) }),
  });
  await uploadFile(runtime, renderKey(file, jobId, 'parts/sound'), work.outPath);
  await writeObject(runtime, renderKey(file, jobId, 'parts/peaks'), encodePeaks(peaks), {
    ContentType: 'application/octet-stream',
  });
  return { update: { cursor: JSON.stringify(NO_PARTS) } };
}

function storePart(work: Work, cursor: Cursor, partMs?: number): Promise<Outcome> {
  const { runtime, file, jobId, source, tracks, plan } = work;
  const read = (name: 'parts/peaks' | 'backdrop'): Promise<Uint8Array> =>
    readObject(runtime, renderKey(file, jobId, name));
  const forSound: PictureOrder['forSound'] = async () => ({
    peaks: decodePeaks(await read('parts/peaks')),
    image: plan.backdrop.usesImage ? await read('backdrop') : undefined,
  });
  return renderNextPart(
    work,
    cursor,
    { source, tracks, plan, quality: 'render', forSound },
    partMs,
  );
}

async function joinAll(work: Work, cursor: Cursor): Promise<Outcome> {
  await joinParts({
    pictures: await partSources(work, cursor),
    sound: await sourceAt(work.runtime, renderKey(work.file, work.jobId, 'parts/sound')),
    outPath: work.outPath,
    onPacket: () => work.report({}),
  });
  return deliver(work);
}

/** A video takes a step for its sound, one for each part of its picture, and one to join them. */
export async function takeRenderStep(
  runtime: Runtime,
  job: Job<'render'>,
  partMs?: number,
): Promise<Outcome> {
  const file = await getRecord(runtime, { user_id: job.user_id, id: job.entity_id ?? '' });
  if (!exists(file)) return failedWith('NOT_FOUND', 'The file has been deleted.');
  const cursor = cursorOf(job);
  const needsOriginal = cursor?.nextFrame !== null;
  if (needsOriginal && !file.has_original) return failedWith('WRONG_STATE', ORIGINAL_FREED);

  const { kind } = job.input;
  const order = await readRenderOrder(runtime, file, job.id);
  const source = await sourceAt(runtime, originalKey(file));
  return atBench(runtime, job, (bench) => {
    const outPath = join(bench.folder, 'result');
    const work = { ...bench, ...order, runtime, file, jobId: job.id, kind, source, outPath };
    if (isSoft(kind)) return copyWithSubtitles(work);
    if (kind === 'mp3') return writeMp3(work);
    if (!cursor) return storeSound(work);
    return cursor.nextFrame === null ? joinAll(work, cursor) : storePart(work, cursor, partMs);
  });
}

export const render: JobKind<'render'> = {
  step: takeRenderStep,

  async giveUp(runtime, job) {
    // A second run of the last step finds its parts gone, and must not undo the first.
    if ((await getJob(runtime, job))?.status === 'succeeded') return;
    await markRender(runtime, job, { is_refunded: true });
    const file = { user_id: job.user_id, id: job.entity_id ?? '' };
    await removeObjectsUnder(runtime, renderPrefix(file, job.id));
  },
};
