// Subtitles that are late, drift or were made for another cut. Each cue moves as its neighbours do,
// which keeps the subtitler's own timing and evens out the recogniser's errors.
import { hasStructure } from '../captions/structure.ts';
import { reflowed } from '../edits/tracks.ts';
import { cuesOnFrames } from '../frames/on-frames.ts';
import type { Cue, Transcript, Word } from '../transcript/model.ts';
import { rangeOf } from '../transcript/positions.ts';
import { countWhile } from '../transcript/runs.ts';
import { alignWithSpeech, type Placed, spansFor, unspokenSpots } from './align.ts';

/** So many cues on each side show how far one has to move. */
const NEIGHBOURS = 4;
/** A cue that they would leave further than this from its words goes to the words. */
const OUT_OF_STEP_MS = 400;
/** More than any change of frame rate makes. */
const MOST_DRIFT = 0.3;
const LETTER = /[\p{L}\p{N}]/u;

/** A cue whose first word was heard. */
interface Landmark {
  index: number;
  startMs: number;
  heardMs: number;
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

/** How much faster the recording runs. Pairs that lie across a cut are too few to move the median. */
function speedOf(landmarks: readonly Landmark[]): number {
  const speeds = landmarks.flatMap((first, index) =>
    landmarks
      .slice(index + NEIGHBOURS, index + 3 * NEIGHBOURS)
      .filter(({ startMs }) => startMs > first.startMs)
      .map((later) => (later.heardMs - first.heardMs) / (later.startMs - first.startMs)),
  );
  const speed = median(speeds);
  return Math.abs(speed - 1) <= MOST_DRIFT ? speed : 1;
}

/** At a cut, only the neighbours on one side have moved as this cue has. */
function offsetAt(index: number, offsets: readonly number[]): number {
  const own = offsets[index] ?? 0;
  const near = offsets.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1);
  return median(near.filter((offset) => Math.abs(offset - own) <= OUT_OF_STEP_MS));
}

function landmarksOf(
  { words }: Transcript,
  cues: readonly Cue[],
  placed: readonly Placed[],
): Landmark[] {
  return cues.flatMap((cue, index) => {
    const { from, to } = rangeOf(words, cue);
    const first = words.slice(from, to).findIndex(({ text }) => LETTER.test(text));
    const { span, isMatch } = placed[from + first] ?? {};
    return first >= 0 && isMatch && span
      ? { index, startMs: cue.startMs, heardMs: span.startMs }
      : [];
  });
}

function moved(cues: readonly Cue[], landmarks: readonly Landmark[], durationMs: number): Cue[] {
  const speed = speedOf(landmarks);
  const offsets = landmarks.map(({ startMs, heardMs }) => heardMs - speed * startMs);

  let earliestMs = 0;
  const starts = cues.map((cue, index) => {
    const after = countWhile(landmarks, (landmark) => landmark.index < index);
    const [previous, next] = [landmarks[after - 1], landmarks[after]];
    const isNextNearer =
      next && (!previous || next.startMs - cue.startMs <= cue.startMs - previous.startMs);
    const wantedMs = speed * cue.startMs + offsetAt(isNextNearer ? after : after - 1, offsets);
    // A scene that this cut lacks must not push the cues after it along.
    const latestMs = next ? speed * next.startMs + offsetAt(after, offsets) : durationMs - 1;
    earliestMs = Math.max(earliestMs, Math.round(Math.min(wantedMs, latestMs)));
    return earliestMs;
  });

  return cues.map((cue, index) => {
    const startMs = starts[index] ?? 0;
    const overlapped = cue.endMs > (cues[index + 1]?.startMs ?? Infinity);
    const gapMs = Math.min((cues[index + 1]?.startMs ?? Infinity) - cue.endMs, OUT_OF_STEP_MS / 4);
    const limitMs = overlapped ? durationMs : (starts[index + 1] ?? durationMs + gapMs) - gapMs;
    const endMs = Math.min(Math.round(startMs + speed * (cue.endMs - cue.startMs)), limitMs);
    return { ...cue, startMs, endMs: Math.max(endMs, startMs + 1) };
  });
}

/** The file's own cues, text and styles, at the times at which `heard` has them said. */
export function resync(heard: Transcript, file: Transcript): Transcript {
  const [fileTrack] = file.tracks;
  const old = fileTrack?.cues ?? [];
  const openers = new Set(old.map(({ firstWord }) => firstWord));
  const written = file.words.map((word) => ({ ...word, opensSentence: openers.has(word.id) }));
  const { placed, unscripted } = alignWithSpeech(written, heard.words);

  const spans = spansFor(written, placed, heard.durationMs);
  const words = file.words.map((word, position): Word => ({ ...word, ...spans[position] }));
  const cues = moved(old, landmarksOf(file, old, placed), heard.durationMs);
  // Signs and sound labels aren't meant to be said.
  const listed = [...placed];
  for (const cue of old) {
    const { from, to } = rangeOf(words, cue);
    if (hasStructure(words.slice(from, to), cue))
      listed.fill({ isMatch: false, isUnspoken: false }, from, to);
  }

  const { unwritten, ...kept } = heard;
  const review = [...unspokenSpots(words, listed), ...unscripted].sort(
    (a, b) => a.startMs - b.startMs,
  );
  const synced = { ...kept, speakers: file.speakers, words, review };
  const tracks = heard.tracks.map((track, index) => ({
    ...track,
    voices: fileTrack?.voices,
    cues:
      index === 0
        ? cuesOnFrames(cues, track.preset, synced, { keepsLength: false })
        : reflowed(synced, cues, track.preset, { keepHandTimed: false }),
  }));
  return { ...synced, tracks };
}
