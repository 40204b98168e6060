import { bestBreaks } from '../captions/fit.ts';
import { presetOnFrames } from '../frames/on-frames.ts';
import { nearestFrameMs } from '../frames/timecode.ts';
import type { Cue, TimeSpan, Transcript } from '../transcript/model.ts';
import { wordsOf } from '../transcript/positions.ts';
import { EditRefused } from './refusal.ts';
import { substitute } from './substitute.ts';
import {
  cueOf,
  styleOf,
  trackOf,
  withCues,
  wordRangeOf,
  type CueRange,
  type CueRef,
} from './track-access.ts';

/** Less than this can't be seen, or taken hold of on the waveform. */
export const SHORTEST_CUE_MS = 100;

/** Gives a cue new times. It may overlap a neighbour, which the checks show, but not pass one. */
export function retimeCue(
  transcript: Transcript,
  ref: CueRef,
  times: Partial<TimeSpan>,
): Transcript {
  const { cues } = trackOf(transcript, ref.trackId);
  const cue = cueOf(transcript, ref);
  const onFrame = (edge: keyof TimeSpan): number =>
    times[edge] === undefined ? cue[edge] : nearestFrameMs(times[edge], transcript.frames);
  const [startMs, endMs] = [onFrame('startMs'), onFrame('endMs')];
  if (startMs === cue.startMs && endMs === cue.endMs) return transcript;

  if (endMs <= startMs) throw new EditRefused('A cue has to end after it starts.');
  if (startMs < 0 || endMs > Math.max(transcript.durationMs, cue.endMs)) {
    throw new EditRefused('A cue has to stay inside the recording.');
  }
  if (startMs < (cues[ref.index - 1]?.startMs ?? 0)) {
    throw new EditRefused("A cue can't start before the one above it.");
  }
  if (startMs > (cues[ref.index + 1]?.startMs ?? Infinity)) {
    throw new EditRefused("A cue can't start after the one below it.");
  }
  const retimed = { ...cue, startMs, endMs, handTimed: true };
  return withCues(transcript, ref.trackId, cues.with(ref.index, retimed));
}

/** Splits a cue after its first `wordCount` words. The second half starts with its first word. */
export function splitCue(transcript: Transcript, ref: CueRef, wordCount: number): Transcript {
  const { cues, preset: limits } = trackOf(transcript, ref.trackId);
  const preset = presetOnFrames(limits, transcript);
  const onFrame = (ms: number): number => nearestFrameMs(ms, transcript.frames);
  const cue = cueOf(transcript, ref);
  const words = wordsOf(transcript.words, cue);
  const closer = words[wordCount - 1];
  const opener = words[wordCount];
  if (!closer || !opener) throw new EditRefused('A cue can only be split between two words.');

  const earliestMs = cue.startMs + SHORTEST_CUE_MS + preset.minGapMs;
  const latestMs = Math.min(cue.endMs - SHORTEST_CUE_MS, cues[ref.index + 1]?.startMs ?? Infinity);
  if (latestMs < earliestMs) throw new EditRefused('This cue is too short to split.');
  // A cue that was moved away from its words is divided by their count.
  const isWhileShown = opener.startMs >= earliestMs && opener.startMs <= latestMs;
  const atMs = isWhileShown
    ? opener.startMs
    : Math.round(earliestMs + ((latestMs - earliestMs) * wordCount) / words.length);

  const halves = [
    { ...cue, endMs: onFrame(onFrame(atMs) - preset.minGapMs), lastWord: closer.id },
    {
      ...cue,
      startMs: Math.min(onFrame(atMs), cues[ref.index + 1]?.startMs ?? Infinity),
      firstWord: opener.id,
    },
  ].map((half) => madeByHand(transcript, ref.trackId, half));
  return withCues(transcript, ref.trackId, cues.toSpliced(ref.index, 1, ...halves));
}

export function mergeCues(transcript: Transcript, { trackId, from, to }: CueRange): Transcript {
  const { cues } = trackOf(transcript, trackId);
  if (from < 0 || to > cues.length || to - from < 2) {
    throw new EditRefused('There is no cue to merge this one with.');
  }
  const merged = madeByHand(transcript, trackId, {
    ...cueOf(transcript, { trackId, index: from }),
    endMs: cues.slice(from, to).reduce((latest, cue) => Math.max(latest, cue.endMs), 0),
    lastWord: cueOf(transcript, { trackId, index: to - 1 }).lastWord,
    breaks: cues.slice(from, to).flatMap((cue) => [cue.firstWord, ...cue.breaks]),
  });
  return withCues(transcript, trackId, cues.toSpliced(from, to - from, merged));
}

function madeByHand(transcript: Transcript, trackId: string, cue: Cue): Cue {
  const breaks = bestBreaks(wordsOf(transcript.words, cue), styleOf(transcript, trackId), cue);
  return { ...cue, breaks, handTimed: true };
}

/** Deletes cues with their words, which so leave the transcript and every other track too. */
export function deleteCues(transcript: Transcript, range: CueRange): Transcript {
  const { from, to } = wordRangeOf(transcript, range);
  const positions = Array.from({ length: to - from }, (_, offset) => from + offset);
  return substitute(transcript, new Map(positions.map((position) => [position, []])));
}
