import { putOnFrames } from '../edits/frame-rate.ts';
import type { TimeSpan, Transcript } from '../transcript/model.ts';

/** Rates this close are converted by playing the same frames faster or slower, as 24 is to 25. */
const SPEED_CHANGE_UP_TO = 0.05;

/** The same transcript on another clock. `map` keeps times in their order. */
export function retimed(transcript: Transcript, map: (ms: number) => number): Transcript {
  const moved = (ms: number): number => Math.max(0, Math.round(map(ms)));
  const span = <Span extends TimeSpan>(each: Span): Span => ({
    ...each,
    startMs: moved(each.startMs),
    endMs: moved(each.endMs),
  });
  return {
    ...transcript,
    durationMs: moved(transcript.durationMs),
    words: transcript.words.map(span),
    review: transcript.review.map(span),
    tracks: transcript.tracks.map((track) => ({
      ...track,
      cues: track.cues
        .map(span)
        .map((cue) => ({ ...cue, endMs: Math.max(cue.endMs, cue.startMs + 1) })),
    })),
  };
}

/** For the same programme at another frame rate. Between rates that are far apart, it lasts as long. */
export function atFrameRate(transcript: Transcript, fps: number): Transcript {
  const { fps: from = fps, startTimecode } = transcript.frames ?? {};
  const ratio = from / fps;
  const changesSpeed = ratio !== 1 && Math.abs(ratio - 1) <= SPEED_CHANGE_UP_TO;
  const played = changesSpeed ? retimed(transcript, (ms) => ms * ratio) : transcript;
  return putOnFrames(played, { fps, startTimecode });
}
