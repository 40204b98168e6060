// The one place where a change of words reaches the caption tracks.
import { bestBreaks, fits, refit } from '../captions/fit.ts';
import type { CaptionTrack, Cue, Transcript, Word } from '../transcript/model.ts';
import { cueIndexOf, positionOf, rangeOf } from '../transcript/positions.ts';
import { isRun, lastOf, splitIntoRuns } from '../transcript/runs.ts';
import { spliced } from './apply-edits.ts';
import { cuesForFoundSpeech } from './found-speech.ts';
import { withDeleted } from './unwritten.ts';

/** By a word's position, in rising order, the words that take its place. */
export type Replacements = ReadonlyMap<number, Word[]>;

/** Puts words in the place of others. In every track, they join the cue of the word they replace. */
export function substitute(transcript: Transcript, replacements: Replacements): Transcript {
  if (replacements.size === 0) return transcript;
  const splices = [...replacements].map(([at, insert]) => ({ at, remove: 1, insert }));
  const unwritten = withDeleted(transcript.unwritten, deletedRuns(transcript.words, replacements));
  return {
    ...transcript,
    ...(unwritten.length > 0 && { unwritten }),
    words: spliced(transcript.words, splices),
    tracks: transcript.tracks.map((track) => mendTrack(transcript, track, replacements)),
  };
}

/** Leaves out those whose time has gone to the word before them. */
function deletedRuns(words: readonly Word[], replacements: Replacements): Word[][] {
  const positions = [...replacements].flatMap(([at, taking]) => (taking.length === 0 ? at : []));
  return splitIntoRuns(positions, (previous, at) => at > previous + 1).map((run) => {
    const takenUpToMs = replacements.get(run[0] - 1)?.at(-1)?.endMs ?? 0;
    return words.slice(run[0], lastOf(run) + 1).filter(({ endMs }) => endMs > takenUpToMs);
  });
}

function mendTrack(
  before: Transcript,
  track: CaptionTrack,
  replacements: Replacements,
): CaptionTrack {
  const touched = new Set(
    [...replacements.keys()].map((at) => cueIndexOf(before.words, track.cues, at)),
  );
  const splices = [...touched].map((at) => ({
    at,
    remove: 1,
    insert: mendCue(before, track, at, replacements),
  }));
  return { ...track, cues: spliced(track.cues, splices) };
}

/** A cue keeps its times, and its lines unless the change spoils them. With no words, it goes. */
function mendCue(
  before: Transcript,
  track: CaptionTrack,
  index: number,
  replacements: Replacements,
): Cue[] {
  const cue = track.cues[index];
  if (!cue) return [];
  const { from, to } = rangeOf(before.words, cue);
  const replacementsOf = (word: Word): Word[] =>
    replacements.get(positionOf(before.words, word.id)) ?? [word];

  const oldWords = before.words.slice(from, to);
  const around = cuesForFoundSpeech(before, track, index, oldWords.flatMap(replacementsOf));
  const { words, span } = around;
  if (!isRun(words)) return [];

  const breaks = oldWords
    .filter((word) => cue.breaks.includes(word.id))
    .flatMap((word) => replacementsOf(word)[0]?.id ?? [])
    .filter((id) => words.slice(1).some((word) => word.id === id));
  const kept = { ...cue, ...span, firstWord: words[0].id, lastWord: lastOf(words).id, breaks };
  const withNeighbours = (own: Cue[]): Cue[] => [...around.earlier, ...own, ...around.later];

  const style = { language: before.language, frames: before.frames, preset: track.preset };
  const hasOutgrown = !fits(kept, words, style) && fits(cue, oldWords, style);
  const hasLostShape = breaks.length < cue.breaks.length || turnsOf(words) !== turnsOf(oldWords);
  if (!hasOutgrown && !hasLostShape) return withNeighbours([kept]);
  if (cue.handTimed) return withNeighbours([{ ...kept, breaks: bestBreaks(words, style, kept) }]);
  return withNeighbours(refit(kept, words, style, track.cues[index + 1]?.startMs));
}

/** Says at which words another speaker takes over. */
function turnsOf(words: readonly Word[]): string {
  const openers = words.slice(1).filter((word, index) => word.speaker !== words[index]?.speaker);
  return openers.map(({ id }) => id).join();
}
