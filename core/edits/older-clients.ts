// A client that knows an older model drops the fields that it has never heard of.
import { traitsOf } from '../captions/structure.ts';
import type { CaptionTrack, Cue, Transcript, Word } from '../transcript/model.ts';
import { cueIndexOf, positionOf } from '../transcript/positions.ts';
import { isStyled, styleCarriedTo } from '../transcript/styles.ts';
import { isSame } from './edits-between.ts';

function withOldStyle(word: Word, before: readonly Word[]): Word {
  const old = before[positionOf(before, word.id)];
  if (!old || old === word || isStyled(word) || !isStyled(old)) return word;
  return { ...word, ...styleCarriedTo(word.text, old) };
}

function withOldTraits(track: CaptionTrack, before: Transcript): CaptionTrack {
  const old = before.tracks.find(({ id }) => id === track.id);
  if (!old) return track;
  const untouched = new Set(old.cues);
  const restored = (cue: Cue): Cue => {
    if (untouched.has(cue)) return cue;
    const position = Math.max(
      ...[cue.firstWord, cue.lastWord].map((id) => positionOf(before.words, id)),
    );
    const earlier =
      position < 0 ? undefined : old.cues[cueIndexOf(before.words, old.cues, position)];
    return { ...traitsOf(earlier ?? {}), ...cue };
  };
  const preset = { ...old.preset, ...track.preset };
  return {
    ...old,
    ...track,
    preset: isSame(preset, old.preset) ? old.preset : track.preset,
    cues: track.cues.map(restored),
  };
}

/** Puts back into the result of such a client's edits what it could not have meant to remove. */
export function withNewerFieldsKept(before: Transcript, after: Transcript): Transcript {
  return {
    ...after,
    words: after.words.map((word) => withOldStyle(word, before.words)),
    tracks: after.tracks.map((track) => withOldTraits(track, before)),
    review: after.review.map((spot) => ({
      ...before.review.find(({ kind, startMs }) => kind === spot.kind && startMs === spot.startMs),
      ...spot,
    })),
  };
}
