// A whole render in one go. The app takes the same steps as a job, which can stop between them.
import { join } from 'node:path';
import type { CutPlan } from '#core/clips/render-plan.ts';
import type { Peaks } from '#core/media/peaks.ts';
import type { MediaSource } from '../model.ts';
import { joinParts } from './join-parts.ts';
import { renderPicture } from './picture/render-picture.ts';
import { renderSound } from './sound/render-sound.ts';

export interface VideoOrder {
  source: MediaSource;
  tracks: number[];
  plan: CutPlan;
  /** The backdrop of a recording that has no picture. */
  image?: Uint8Array;
  /** An empty folder to work in. */
  folder: string;
  outPath: string;
  /** Ends a part of the picture. By default there is one. */
  isPartOver?: () => boolean;
  onProgress?: (fraction: number) => void;
}

async function renderParts(order: VideoOrder, peaks: Promise<Peaks>): Promise<MediaSource[]> {
  const { source, tracks, plan, folder, image, onProgress } = order;
  const parts: MediaSource[] = [];
  for (let fromFrame: number | undefined = 0; fromFrame !== undefined;) {
    const outPath = join(folder, `picture-${fromFrame}.mp4`);
    ({ nextFrame: fromFrame } = await renderPicture({
      ...{ source, tracks, plan, quality: 'render', folder, outPath, fromFrame, onProgress },
      forSound: async () => ({ peaks: await peaks, image }),
      isTimeUp: order.isPartOver,
    }));
    parts.push({ path: outPath });
  }
  return parts;
}

/** The sound takes one core, so it is made beside the picture. */
export async function renderVideo(order: VideoOrder): Promise<void> {
  const { source, tracks, plan, outPath } = order;
  const sound = { path: join(order.folder, 'sound.m4a') };
  const peaks = renderSound({
    source,
    tracks,
    spans: plan.spans,
    container: 'mp4',
    outPath: sound.path,
  });
  const parts = renderParts(order, peaks);
  // Neither may still be writing when the caller clears the folder.
  await Promise.allSettled([peaks, parts]);
  const [pictures] = await Promise.all([parts, peaks]);
  await joinParts({ pictures, sound: tracks.length > 0 ? sound : undefined, outPath });
}
