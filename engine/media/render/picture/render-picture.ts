import { AV_PICTURE_TYPE_NONE } from 'node-av/constants';
import type { Frame } from 'node-av/lib';
import { ClipClock } from '#core/clips/clip-clock.ts';
import { frameSize, NO_PICTURE } from '#core/clips/framing.ts';
import type { CutPlan } from '#core/clips/render-plan.ts';
import type { Peaks } from '#core/media/peaks.ts';
import { Demuxer } from '../../input/demuxer.ts';
import { openUpload } from '../../input/upload.ts';
import type { MediaSource } from '../../model.ts';
import { Encoder } from '../../output/encoder.ts';
import { Muxer } from '../../output/muxer.ts';
import { writeCaptionFiles } from './caption-files.ts';
import { FilterChain } from './filter-chain.ts';
import { h264, type Quality } from './h264.ts';
import { frameMs, type Scene } from './scene.ts';
import { soundScene } from './sound-scene.ts';
import { videoScene } from './video-scene.ts';

const PREVIEW_LIMITS = { shorter: 480, longer: 854, fps: 30 };

export interface PictureOrder {
  source: MediaSource;
  tracks: number[];
  plan: CutPlan;
  quality: Quality;
  /** Asked for only if the recording has no picture. */
  forSound: () => Promise<{ peaks: Peaks; image?: Uint8Array }>;
  /** An empty folder to work in. */
  folder: string;
  outPath: string;
  /** The `nextFrame` of the part before. */
  fromFrame?: number;
  /** It stops after the frame at which this first says so. */
  isTimeUp?: () => boolean;
  /** With the share of the whole picture that is done. */
  onProgress?: (fraction: number) => void;
}

async function openScene(demuxer: Demuxer, clock: ClipClock, order: PictureOrder): Promise<Scene> {
  const { framing, backdrop } = order.plan;
  if (demuxer.picture) {
    const most = order.quality === 'preview' ? PREVIEW_LIMITS : undefined;
    return videoScene(demuxer, demuxer.picture, { clock, framing, tracks: order.tracks, most });
  }
  const size = frameSize(NO_PICTURE, framing.aspect);
  return soundScene({ size, colour: backdrop.colour, ...(await order.forSound()) });
}

/** Frames that one chain of filters can take all have the same of these. */
function kindOf({ width, height, format, colorSpace, colorRange }: Frame, filters: string): string {
  return [width, height, format, colorSpace, colorRange, filters].join();
}

/** Writes a part of a render's picture as a file of its own. `nextFrame` is set if more is to come. */
export async function renderPicture(order: PictureOrder): Promise<{ nextFrame?: number }> {
  const { plan, fromFrame = 0 } = order;
  const clock = new ClipClock(plan.spans);
  using upload = await openUpload(order.source);
  await using demuxer = await Demuxer.open(upload);
  await using scene = await openScene(demuxer, clock, order);
  const captions = plan.captions
    ? await writeCaptionFiles(plan.captions, scene.size, order.folder)
    : undefined;
  const frameCount = Math.max(1, Math.round(clock.durationMs / frameMs(scene)));

  using muxer = new Muxer(order.outPath, 'mp4');
  using encoder = new Encoder(muxer, h264(scene, order.quality, clock.durationMs));
  const { timeBase } = encoder.context;
  let written = 0n;
  let current: { kind: string; chain: FilterChain } | undefined;

  function pass(picture: Frame | null): void {
    for (const frame of current?.chain.filter(picture) ?? []) {
      encoder.encode(
        Object.assign(frame, { pts: written++, duration: 1n, pictType: AV_PICTURE_TYPE_NONE }),
      );
    }
  }

  muxer.start();
  let index = fromFrame;
  try {
    do {
      const { picture, filters } = await scene.frame(index);
      const kind = kindOf(picture, filters);
      if (kind !== current?.kind) {
        pass(null);
        current?.chain[Symbol.dispose]();
        current = { kind, chain: new FilterChain(picture, { filters, timeBase, captions }) };
      }
      pass(Object.assign(picture, { pts: BigInt(index), duration: 1n }));
      index++;
      order.onProgress?.(index / frameCount);
    } while (index < frameCount && !order.isTimeUp?.());
    pass(null);
  } finally {
    current?.chain[Symbol.dispose]();
  }
  encoder.encode(null);
  await muxer.finish();
  return index < frameCount ? { nextFrame: index } : {};
}
