import type { Frames } from '#core/transcript/model.ts';
import { Refusal } from '../../refusal.ts';
import { Demuxer } from '../input/demuxer.ts';
import { tickMs, timestampMs } from '../input/streams.ts';
import { openUpload } from '../input/upload.ts';
import type { MediaSource } from '../model.ts';
import { ChangeMeter } from './change-meter.ts';
import { cutsAmong } from './cuts.ts';

/** A pass runs on this far past where the next will start, since a cut is told by the frames around it. */
const OVERLAP_MS = 1000;

interface Pass {
  /** The `resumeAtMs` of the pass before. */
  fromMs?: number;
  /** It stops at the next keyframe once this says so. */
  isTimeUp?: () => boolean;
  onProgress?: (ms: number) => void;
}

export interface ShotsFound {
  /** With the shots that start in this pass's part of the video. */
  frames: Required<Pick<Frames, 'shotsMs'>> & Frames;
  /** Set where it stopped before the end. */
  resumeAtMs?: number;
}

/** Finds the cuts of a video, on the player's clock. Dissolves and wipes are not cuts. */
export async function findShots(
  source: MediaSource,
  { fromMs, isTimeUp, onProgress }: Pass = {},
): Promise<ShotsFound> {
  using upload = await openUpload(source);
  await using demuxer = await Demuxer.open(upload);
  const {
    picture,
    first: { frames },
  } = demuxer;
  if (!picture) throw new Refusal('This file has no video.');
  if (!frames)
    throw new Refusal("This video has no steady frame rate, so cues can't sit on its frames.");

  using meter = new ChangeMeter(picture);
  let hasBegun = fromMs === undefined;
  let resumeAtMs: number | undefined;
  // The sound is followed too, since the clock is that of both.
  for await (const { packet, stream, track } of demuxer.packets([0])) {
    if (track !== undefined) continue;
    const ms = timestampMs(packet.pts, tickMs(stream.timeBase)) ?? demuxer.clock.endMs;
    hasBegun ||= packet.isKeyframe && ms >= (fromMs ?? 0);
    if (!hasBegun) continue;
    if (ms > (resumeAtMs ?? Infinity) + OVERLAP_MS) break;
    if (packet.isKeyframe && ms > (fromMs ?? 0) + OVERLAP_MS && isTimeUp?.()) resumeAtMs ??= ms;
    meter.decode(packet);
    onProgress?.(ms);
  }
  meter.decode(null);

  const [afterMs, upToMs] = [
    (fromMs ?? -Infinity) + OVERLAP_MS / 2,
    (resumeAtMs ?? Infinity) + OVERLAP_MS / 2,
  ];
  const shotsMs = cutsAmong(meter.changes).filter((ms) => ms > afterMs && ms <= upToMs);
  return { frames: { ...frames, shotsMs }, resumeAtMs };
}
