import { join } from 'node:path';
import { Backdrop, Framing } from '#core/clips/clip.ts';
import { isActive } from '#core/records/transcription.ts';
import { joinParts } from '#engine/media/render/join-parts.ts';
import { Refusal } from '#engine/refusal.ts';
import { settleAndAnnounce } from '#lambdas/domain/transcription/end.ts';
import { exists } from '#lambdas/domain/transcription/find.ts';
import { withPlayback } from '#lambdas/domain/transcription/lifecycle.ts';
import { announce } from '#lambdas/domain/transcription/present.ts';
import { soundTracksOf } from '#lambdas/domain/video/source.ts';
import { storeThumbnail } from '#lambdas/domain/video/thumbnail.ts';
import { forgetFileJob } from '#lambdas/domain/work/file-jobs.ts';
import type { Job } from '#lambdas/domain/work/job-table.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { originalKey, previewCopyKey, renderPrefix } from '#lambdas/store/object-keys.ts';
import { removeObject, removeObjectsUnder, uploadFile } from '#lambdas/store/objects.ts';
import type { Playback, TranscriptionRecord } from '#lambdas/store/transcription-record.ts';
import { changeRecord, getRecord } from '#lambdas/store/transcriptions.ts';
import { type JobKind, type Outcome, succeeded } from '../job-kind.ts';
import {
  type Cursor,
  cursorOf,
  NO_PARTS,
  partSources,
  type PartsWork,
  renderNextPart,
  sourceAt,
} from './picture-parts.ts';
import { atBench } from './reporting.ts';

const AGAIN: Outcome = { update: {} };
const WAIT_SECONDS = 3;

const lengthMs = (record: TranscriptionRecord): number =>
  Math.round(1000 * record.duration_seconds);

async function notePicture(runtime: Runtime, record: TranscriptionRecord): Promise<Outcome> {
  const source = await sourceAt(runtime, originalKey(record));
  const media = { durationMs: lengthMs(record), track: record.audio_track ?? 0 };
  const facts = await storeThumbnail(runtime, record, source, media);
  const noted = await changeRecord(runtime, record, (current) => ({ ...current, ...facts }));
  if (noted) await announce(runtime, noted);
  return AGAIN;
}

async function storePart(
  work: PartsWork,
  record: TranscriptionRecord,
  cursor: Cursor,
): Promise<Outcome> {
  const spans = [{ startMs: 0, endMs: lengthMs(record) }];
  return renderNextPart(work, cursor, {
    source: await sourceAt(work.runtime, originalKey(record)),
    tracks: soundTracksOf(record),
    plan: { spans, framing: Framing.parse({}), backdrop: Backdrop.parse({}), captions: null },
    quality: 'preview',
    forSound: () => Promise.reject(new Refusal('This file has no picture.')),
  });
}

/** Its sound is the copy that has played so far, which is on the transcript's clock. */
async function replacePlayback(work: PartsWork, sound: Playback, cursor: Cursor): Promise<Outcome> {
  const { runtime, file } = work;
  const outPath = join(work.folder, 'preview.mp4');
  const pictures = await partSources(work, cursor);
  await joinParts({ pictures, sound: await sourceAt(runtime, sound.key), outPath });
  const copy = {
    key: previewCopyKey(file, work.jobId),
    content_type: 'video/mp4',
    has_video: true,
  };
  await uploadFile(runtime, copy.key, outPath, copy.content_type);

  const record = await changeRecord(runtime, file, (current) =>
    !isActive(current.status) && current.result?.playback?.key === sound.key
      ? withPlayback(current, copy, new Date())
      : undefined,
  );
  if (record?.result?.playback?.key === copy.key) await settleAndAnnounce(runtime, record);
  else await removeObject(runtime, copy.key);
  return AGAIN;
}

async function tidyUp(runtime: Runtime, job: Job<'preview_copy'>): Promise<void> {
  const file = { user_id: job.user_id, id: job.entity_id ?? '' };
  await removeObjectsUnder(runtime, renderPrefix(file, job.id));
  if (exists(await getRecord(runtime, file))) await forgetFileJob(runtime, job);
}

/** Makes a small copy of a video that browsers can't play. Each step looks at what is still needed. */
export const previewCopy: JobKind<'preview_copy'> = {
  async step(runtime, job) {
    const record = await getRecord(runtime, { user_id: job.user_id, id: job.entity_id ?? '' });
    const file = exists(record) && record.has_original ? record : undefined;
    if (file && isActive(file.status)) return { update: {}, waitSeconds: WAIT_SECONDS };
    if (file && file.has_picture === undefined) return notePicture(runtime, file);

    const playback = file?.result?.playback;
    if (!file?.has_picture || !playback || playback.has_video) {
      await tidyUp(runtime, job);
      return succeeded({ done_items: 100 });
    }
    const cursor = cursorOf(job) ?? NO_PARTS;
    return atBench(runtime, job, (bench) => {
      const work = { ...bench, runtime, file, jobId: job.id };
      return cursor.nextFrame === null
        ? replacePlayback(work, playback, cursor)
        : storePart(work, file, cursor);
    });
  },
  giveUp: tidyUp,
};
