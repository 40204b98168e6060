import { cuesOnFrames } from '../frames/on-frames.ts';
import type { CaptionTrack, Cue, TimeSpan, Transcript } from '../transcript/model.ts';
import { positionOf, type Range } from '../transcript/positions.ts';
import { SHORTEST_CUE_MS } from './cues.ts';
import { EditRefused } from './refusal.ts';
import { cueOf, trackOf, withCues, wordRangeOf, type CueRange } from './track-access.ts';

export interface MoveOptions {
  /** For text that is out of step with the sound: its words move too, and so every track. */
  withWords: boolean;
}

type TimeMap = (ms: number) => number;

export function shiftCues(
  transcript: Transcript,
  range: CueRange,
  byMs: number,
  options: MoveOptions,
): Transcript {
  return byMs === 0 ? transcript : move(transcript, range, (ms) => ms + byMs, options);
}

/** From the start of the first of some cues to the end of the last. */
export function spanOf(transcript: Transcript, { trackId, from, to }: CueRange): TimeSpan {
  return {
    startMs: cueOf(transcript, { trackId, index: from }).startMs,
    endMs: cueOf(transcript, { trackId, index: to - 1 }).endMs,
  };
}

/** Fits some cues to a new span in proportion, which mends a drift from another frame rate. */
export function stretchCues(
  transcript: Transcript,
  range: CueRange,
  onto: TimeSpan,
  options: MoveOptions,
): Transcript {
  if (onto.endMs <= onto.startMs) throw new EditRefused('The end has to come after the start.');
  const span = spanOf(transcript, range);
  if (span.startMs === onto.startMs && span.endMs === onto.endMs) return transcript;
  const scale = (onto.endMs - onto.startMs) / (span.endMs - span.startMs);
  const map: TimeMap = (ms) => Math.round(onto.startMs + (ms - span.startMs) * scale);
  return move(transcript, range, map, options);
}

function move(
  transcript: Transcript,
  range: CueRange,
  map: TimeMap,
  { withWords }: MoveOptions,
): Transcript {
  const inside = keptInside(transcript, range, map);
  const moved = withWords
    ? moveWords(transcript, wordRangeOf(transcript, range), inside)
    : moveCues(transcript, range, inside);
  const isInOrder =
    moved.tracks.every(startsInOrder) &&
    moved.words.every((word, index) => word.startMs >= (moved.words[index - 1]?.endMs ?? 0));
  if (!isInOrder) throw new EditRefused('That would run into the cues beside these.');
  const tracks = moved.tracks.map((track, index) =>
    track === transcript.tracks[index]
      ? track
      : { ...track, cues: cuesOnFrames(track.cues, track.preset, moved, { keepsLength: false }) },
  );
  return { ...moved, tracks };
}

/** Speech often fills a recording, so its ends may cut a cue short, though not away. */
function keptInside(
  transcript: Transcript,
  { trackId, from, to }: CueRange,
  map: TimeMap,
): TimeMap {
  const first = cueOf(transcript, { trackId, index: from });
  const last = cueOf(transcript, { trackId, index: to - 1 });
  const limitMs = Math.max(transcript.durationMs, last.endMs);
  if (map(first.startMs) < 0 && map(first.endMs) < SHORTEST_CUE_MS) {
    throw new EditRefused('That would put a cue before the recording.');
  }
  if (map(last.endMs) > limitMs && map(last.startMs) > limitMs - SHORTEST_CUE_MS) {
    throw new EditRefused('That would put a cue after the recording.');
  }
  return (ms) => Math.max(0, Math.min(map(ms), limitMs));
}

function startsInOrder({ cues }: CaptionTrack): boolean {
  return cues.every((cue, index) => cue.startMs >= (cues[index - 1]?.startMs ?? 0));
}

function timed(cue: Cue, startMs: number, endMs: number): Cue {
  return { ...cue, startMs, endMs: Math.max(endMs, startMs + 1) };
}

function moveCues(
  transcript: Transcript,
  { trackId, from, to }: CueRange,
  map: TimeMap,
): Transcript {
  const cues = trackOf(transcript, trackId).cues.map((cue, index) =>
    index >= from && index < to
      ? { ...timed(cue, map(cue.startMs), map(cue.endMs)), handTimed: true }
      : cue,
  );
  return withCues(transcript, trackId, cues);
}

/** In every track, a cue's start goes with its first word and its end with its last. */
function moveWords(transcript: Transcript, { from, to }: Range, map: TimeMap): Transcript {
  const moves = (position: number): boolean => position >= from && position < to;
  const words = transcript.words.map((word, position) =>
    moves(position) ? { ...word, startMs: map(word.startMs), endMs: map(word.endMs) } : word,
  );
  const follow = (cue: Cue): Cue => {
    const startMoves = moves(positionOf(words, cue.firstWord));
    const endMoves = moves(positionOf(words, cue.lastWord));
    if (!startMoves && !endMoves) return cue;
    return timed(
      cue,
      startMoves ? map(cue.startMs) : cue.startMs,
      endMoves ? map(cue.endMs) : cue.endMs,
    );
  };
  const tracks = transcript.tracks.map((track) => ({ ...track, cues: track.cues.map(follow) }));
  return { ...transcript, words, tracks };
}
