// A picture is rendered a part at a time, so that it fits a function's run and a crash loses little.
import { join } from 'node:path';
import { z } from 'zod';
import { Count } from '#core/records/common.ts';
import type { MediaSource } from '#engine/media/model.ts';
import { type PictureOrder, renderPicture } from '#engine/media/render/picture/render-picture.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import type { StoredJob } from '#lambdas/store/jobs.ts';
import { renderKey } from '#lambdas/store/object-keys.ts';
import { uploadFile } from '#lambdas/store/objects.ts';
import { urlForDecoder } from '#lambdas/store/signed-urls.ts';
import type { TranscriptionRef } from '#lambdas/store/transcription-record.ts';
import type { Outcome } from '../job-kind.ts';
import { type Bench, percentOf } from './reporting.ts';
import { wholeProgress } from './stages.ts';

/** After this, whoever waits in the lane has a turn. */
export const PART_MS = 45_000;
/** Before this, the pace says little. */
const ESTIMATE_AFTER_MS = 1500;

const Cursor = z.object({
  /** Each is named by its frames, so a step that is run twice overwrites no other. */
  parts: z.array(z.string()),
  /** Null once they are all rendered. */
  nextFrame: Count.nullable(),
  spentMs: Count,
});
export type Cursor = z.infer<typeof Cursor>;

export const NO_PARTS: Cursor = { parts: [], nextFrame: 0, spentMs: 0 };

export function cursorOf({ cursor }: Pick<StoredJob, 'cursor'>): Cursor | undefined {
  return cursor === null ? undefined : Cursor.parse(JSON.parse(cursor));
}

export interface PartsWork extends Bench {
  runtime: Runtime;
  file: TranscriptionRef;
  jobId: string;
}

export async function renderNextPart(
  { runtime, file, jobId, folder, report }: PartsWork,
  cursor: Cursor,
  order: Pick<PictureOrder, 'source' | 'tracks' | 'plan' | 'quality' | 'forSound'>,
  partMs = PART_MS,
): Promise<Outcome> {
  const fromFrame = cursor.nextFrame ?? 0;
  const outPath = join(folder, 'part.mp4');
  // From the first frame, since some files have to be read from their start to get there.
  let beganAt: number | undefined;
  const elapsedMs = (): number => Date.now() - (beganAt ??= Date.now());
  let reached = {};

  const { nextFrame = null } = await renderPicture({
    ...{ ...order, folder, outPath, fromFrame },
    isTimeUp: () => elapsedMs() >= partMs,
    onProgress(done) {
      const spentMs = cursor.spentMs + elapsedMs();
      const seconds_left = Math.ceil((spentMs * (1 - done)) / done / 1000);
      const output_data = spentMs > ESTIMATE_AFTER_MS ? { seconds_left } : {};
      reached = { done_items: percentOf(wholeProgress('picture', done)), output_data };
      report(reached);
    },
  });

  const name = `${fromFrame}-${nextFrame ?? 'end'}`;
  await uploadFile(runtime, renderKey(file, jobId, `parts/${name}`), outPath);
  const next = { parts: [...cursor.parts, name], nextFrame, spentMs: cursor.spentMs + elapsedMs() };
  return { update: { ...reached, cursor: JSON.stringify(next) } };
}

export async function sourceAt(runtime: Runtime, key: string): Promise<MediaSource> {
  return { url: await urlForDecoder(runtime, key) };
}

export function partSources(
  { runtime, file, jobId }: PartsWork,
  { parts }: Cursor,
): Promise<MediaSource[]> {
  return Promise.all(
    parts.map((name) => sourceAt(runtime, renderKey(file, jobId, `parts/${name}`))),
  );
}
