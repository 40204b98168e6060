// The clock that subtitles are written on: their frame rate, and where they start.
import { atFrameRate, retimed } from '../frames/retime.ts';
import {
  frameAt,
  frameOfLabel,
  nearestFrameMs,
  ntsc,
  showRate,
  startOfFrame,
} from '../frames/timecode.ts';
import type { Transcript } from '../transcript/model.ts';
import type { ExportFormat, ExportOptions } from './catalogue.ts';

/** The rate of a format that has its own, given that of the video. */
const OWN_RATES: Partial<Record<ExportFormat, (fps: number) => number>> = {
  stl: (fps) => (Math.round(fps) % 30 === 0 ? ntsc(30) : 25),
  scc: () => ntsc(30),
};

/** For a start timecode where nothing says how long a frame is. */
const USUAL_FPS = 25;

export interface ExportClock {
  /** Moves a transcript onto it. */
  apply: (transcript: Transcript) => Transcript;
  startTimecode: string | undefined;
  notice: string | undefined;
}

export function exportClock(
  { frames }: Transcript,
  format: ExportFormat,
  options: ExportOptions,
): ExportClock {
  const wantedFps = options.fps ?? frames?.fps;
  const ownFps = OWN_RATES[format]?.(wantedFps ?? USUAL_FPS);
  const fps = ownFps ?? wantedFps;
  // An STL file says where its programme starts, so it loses nothing by keeping the media's timecode.
  const { start = format === 'stl' ? 'media' : undefined } = options;
  const startTimecode = start === 'media' ? frames?.startTimecode : start;

  const timebase = { fps: fps ?? USUAL_FPS, startTimecode: ownFps ? undefined : startTimecode };
  const firstFrame = frameOfLabel(startTimecode ?? '0', timebase);
  const offsetMs = startOfFrame(firstFrame, timebase.fps);
  // Counted in frames where it can be, so that two roundings don't add up.
  const later = (ms: number): number =>
    nearestFrameMs(ms, timebase) === ms
      ? startOfFrame(firstFrame + frameAt(ms, timebase.fps), timebase.fps)
      : ms + offsetMs;

  function apply(transcript: Transcript): Transcript {
    const converted =
      options.fps === undefined ? transcript : atFrameRate({ ...transcript, frames }, options.fps);
    const framed = ownFps === undefined ? converted : { ...converted, frames: { fps: ownFps } };
    return firstFrame === 0 ? framed : retimed(framed, later);
  }
  const isOtherRate = ownFps !== undefined && wantedFps !== undefined && ownFps !== wantedFps;
  const notice = isOtherRate
    ? `It counts ${showRate(ownFps)} frames a second, so times went to the nearest of those.`
    : undefined;
  return { apply, startTimecode, notice };
}
