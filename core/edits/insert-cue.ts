import { cuesOnFrames } from '../frames/on-frames.ts';
import type { CaptionTrack, Cue, TimeSpan, Transcript, Word } from '../transcript/model.ts';
import { cueIndexOf, freshIds, rangeOf } from '../transcript/positions.ts';
import { SHORTEST_CUE_MS } from './cues.ts';
import { PLACEHOLDER } from './placeholders.ts';
import { EditRefused } from './refusal.ts';
import { trackOf, type CueRef } from './track-access.ts';

const NEW_CUE_MS = 2000;

/** Puts a new cue at `ref`, as near to `wantedMs` as its neighbours allow. */
export function insertCue(transcript: Transcript, ref: CueRef, wantedMs: number): Transcript {
  const { words, durationMs } = transcript;
  const track = trackOf(transcript, ref.trackId);
  const free = freeTimeBefore(track, ref.index, durationMs);
  if (free.endMs - free.startMs < SHORTEST_CUE_MS) {
    throw new EditRefused('There is no room for a cue here. Shorten a neighbour, or split one.');
  }
  const startMs = clamp(wantedMs, { ...free, endMs: free.endMs - SHORTEST_CUE_MS });
  const times = { startMs, endMs: Math.min(startMs + NEW_CUE_MS, free.endMs) };

  const next = track.cues[ref.index];
  const position = next ? rangeOf(words, next).from : words.length;
  const silence = {
    startMs: words[position - 1]?.endMs ?? 0,
    endMs: words[position]?.startMs ?? Infinity,
  };
  const speaker = (words[position - 1] ?? words[position])?.speaker;
  const word: Word = {
    id: freshIds(words)(),
    ...PLACEHOLDER,
    startMs: clamp(times.startMs, silence),
    endMs: clamp(times.endMs, silence),
    ...(speaker !== undefined && { speaker }),
  };

  const cue = { ...times, firstWord: word.id, lastWord: word.id, breaks: [], handTimed: true };
  const tracks = transcript.tracks.map((each) => ({
    ...each,
    cues: withNewWord(transcript, each, position, cue),
  }));
  return { ...transcript, words: words.toSpliced(position, 0, word), tracks };
}

/** A track gives the new word its cue where it has room. Elsewhere the word joins a neighbour. */
function withNewWord(before: Transcript, track: CaptionTrack, position: number, cue: Cue): Cue[] {
  const { cues } = track;
  const index = cueIndexOf(before.words, cues, position);
  const [previous, next] = [cues[index - 1], cues[index]];
  if (next && rangeOf(before.words, next).from < position) return cues;

  const free = freeTimeBefore(track, index, before.durationMs);
  const times = { startMs: clamp(cue.startMs, free), endMs: clamp(cue.endMs, free) };
  const hasRoom = times.endMs - times.startMs >= SHORTEST_CUE_MS;
  if (!hasRoom && previous) return cues.with(index - 1, { ...previous, lastWord: cue.lastWord });
  if (!hasRoom && next) return cues.with(index, { ...next, firstWord: cue.firstWord });
  const framed = cuesOnFrames([{ ...cue, ...times }], track.preset, before, { keepsLength: false });
  return cues.toSpliced(index, 0, ...framed);
}

function freeTimeBefore({ cues, preset }: CaptionTrack, index: number, endMs: number): TimeSpan {
  const [previous, next] = [cues[index - 1], cues[index]];
  return {
    startMs: previous ? previous.endMs + preset.minGapMs : 0,
    endMs: next ? next.startMs - preset.minGapMs : endMs,
  };
}

function clamp(ms: number, { startMs, endMs }: TimeSpan): number {
  return Math.max(startMs, Math.min(ms, endMs));
}
