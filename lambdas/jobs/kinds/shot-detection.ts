import { MAX_SHOTS } from '#core/transcript/model.ts';
import { findShots } from '#engine/media/shots/find-shots.ts';
import { Refusal } from '#engine/refusal.ts';
import { exists } from '#lambdas/domain/transcription/find.ts';
import { updateJob } from '#lambdas/domain/work/jobs.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { withThrottledWrites } from '#lambdas/runtime/throttle.ts';
import type { JobRef } from '#lambdas/store/jobs.ts';
import { originalKey } from '#lambdas/store/object-keys.ts';
import { readShots, writeShots } from '#lambdas/store/shots.ts';
import { urlForDecoder } from '#lambdas/store/signed-urls.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';
import { failedWith, type JobKind, type Outcome, succeeded } from '../job-kind.ts';

/** Of the function's 15 minutes. Each step reads the file from its start, so they are few. */
const STEP_MS = 5 * 60_000;
const DONE = succeeded({ done_items: 100 });

async function searchOn(
  runtime: Runtime,
  job: JobRef,
  record: TranscriptionRecord,
): Promise<Outcome> {
  const earlier = await readShots(runtime, record);
  if (earlier && earlier.resumeAtMs === undefined) return DONE;

  const deadline = Date.now() + STEP_MS;
  const source = { url: await urlForDecoder(runtime, originalKey(record)) };
  const { frames, resumeAtMs } = await withThrottledWrites(
    (done_items: number) => updateJob(runtime, job, { status: 'running', done_items }),
    (report) =>
      findShots(source, {
        fromMs: earlier?.resumeAtMs,
        isTimeUp: () => Date.now() > deadline,
        onProgress: (ms) =>
          report(Math.max(0, Math.min(99, Math.floor(ms / 10 / record.duration_seconds)))),
      }),
  );
  const shotsMs = [...(earlier?.frames.shotsMs ?? []), ...frames.shotsMs].slice(0, MAX_SHOTS);
  await writeShots(runtime, record, { frames: { ...frames, shotsMs }, resumeAtMs });
  return resumeAtMs === undefined ? DONE : { update: {} };
}

export const shotDetection: JobKind<'shot_detection'> = {
  async step(runtime, job) {
    const record = await getRecord(runtime, { user_id: job.user_id, id: job.entity_id ?? '' });
    if (!exists(record) || !record.has_original)
      return failedWith('NOT_FOUND', 'The video is gone.');
    return searchOn(runtime, job, record).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return failedWith('WRONG_STATE', error.message);
    });
  },
};
