// A whole render in one go. The app takes the same steps as a job, which can stop between them.
import { join } from 'node:path';
import type { CutPlan } from '#core/clips/render-plan.ts';
import type { MediaSource } from '../model.ts';
import { joinParts } from './join-parts.ts';
import { renderPicture } from './picture/render-picture.ts';
import { renderSound } from './sound/render-sound.ts';
import { wholeProgress } from './stages.ts';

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

export async function renderVideo(order: VideoOrder): Promise<void> {
  const { source, tracks, plan, folder, image, onProgress } = order;
  const sound = { path: join(folder, 'sound.m4a') };
  const peaks = await renderSound({
    ...{ source, tracks, spans: plan.spans, container: 'mp4', outPath: sound.path },
    onProgress: (done) => onProgress?.(wholeProgress('sound', done)),
  });

  const pictures: { path: string }[] = [];
  for (let fromFrame: number | undefined = 0; fromFrame !== undefined;) {
    const outPath = join(folder, `picture-${fromFrame}.mp4`);
    ({ nextFrame: fromFrame } = await renderPicture({
      ...{ source, tracks, plan, quality: 'render', folder, outPath, fromFrame },
      forSound: () => Promise.resolve({ peaks, image }),
      isTimeUp: order.isPartOver,
      onProgress: (done) => onProgress?.(wholeProgress('picture', done)),
    }));
    pictures.push({ path: outPath });
  }
  await joinParts({
    pictures,
    sound: tracks.length > 0 ? sound : undefined,
    outPath: order.outPath,
  });
  onProgress?.(1);
}
