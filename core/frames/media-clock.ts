import { clockTime } from '../formats/timecode.ts';
import type { Transcript } from '../transcript/model.ts';
import { retimed } from './retime.ts';
import { frameOfLabel, startOfFrame } from './timecode.ts';

const HOUR_MS = 3_600_000;

/** Broadcast files count from the programme's timecode, such as 10:00:00:00, and the player from zero. */
export function onPlayersClock(file: Transcript, { frames, durationMs }: Transcript): Transcript {
  const firstMs = file.tracks[0]?.cues[0]?.startMs ?? 0;
  const ownMs = frames?.startTimecode
    ? startOfFrame(frameOfLabel(frames.startTimecode, frames), frames.fps)
    : 0;
  const offsetMs = ownMs > 0 && firstMs >= ownMs ? ownMs : Math.floor(firstMs / HOUR_MS) * HOUR_MS;
  if (offsetMs === 0 || file.durationMs <= durationMs || firstMs - offsetMs >= durationMs)
    return file;

  const message = `Its times start from ${clockTime(offsetMs)}, which was taken as the start of the recording.`;
  return {
    ...retimed(file, (ms) => ms - offsetMs),
    notices: [...file.notices, { code: 'start-timecode', message }],
  };
}
