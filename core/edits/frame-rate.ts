import { cuesOnFrames } from '../frames/on-frames.ts';
import type { Frames, Transcript } from '../transcript/model.ts';

/** Gives a transcript frames, and moves every cue to the nearest. */
export function putOnFrames(transcript: Transcript, frames: Frames): Transcript {
  const framed = { ...transcript, frames };
  const tracks = transcript.tracks.map((track) => ({
    ...track,
    cues: cuesOnFrames(track.cues, track.preset, framed, { keepsLength: false }),
  }));
  return { ...framed, tracks };
}
