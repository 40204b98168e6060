import { isLanguageTag } from '../languages.ts';
import type { CaptionTrack, Transcript, Word } from '../transcript/model.ts';
import { positionOf, rangeOf } from '../transcript/positions.ts';
import { MAX_TRACKS, MAX_WORDS } from './edit.ts';
import { EditRefused } from './refusal.ts';

/**
 * What every operation keeps true, and every export relies on: words are in order of time, and
 * each track's cues start in order and hold every word exactly once.
 */
export function requireConsistent(transcript: Transcript): void {
  const { language, words, speakers, tracks } = transcript;
  refuseUnless(isLanguageTag(language), 'The language must be a code such as en or pt-BR.');
  refuseUnless(words.length <= MAX_WORDS, `A transcript holds at most ${MAX_WORDS} words.`);
  refuseUnless(tracks.length > 0, 'A transcript needs a caption track.');
  refuseUnless(tracks.length <= MAX_TRACKS, `A transcript has at most ${MAX_TRACKS} tracks.`);
  refuseUnless(hasOwnIds(tracks), 'Two tracks have the same id.');
  refuseUnless(hasOwnIds(speakers), 'Two speakers have the same id.');

  requireConsistentWords(transcript);
  for (const track of tracks) requireConsistentCues(words, track);
}

function refuseUnless(holds: boolean, message: string): void {
  if (!holds) throw new EditRefused(message);
}

function hasOwnIds(items: readonly { id: string }[]): boolean {
  return new Set(items.map(({ id }) => id)).size === items.length;
}

function requireConsistentWords({ words, speakers }: Transcript): void {
  const speakerIds = new Set([undefined, ...speakers.map(({ id }) => id)]);
  const faultOf = (word: Word, position: number): string | undefined => {
    if (positionOf(words, word.id) !== position) return 'shares its id with another';
    if (!speakerIds.has(word.speaker)) return 'names a speaker that the transcript lacks';
    if (word.endMs < word.startMs) return 'ends before it starts';
    if (word.startMs < (words[position - 1]?.endMs ?? 0)) return 'starts before the last one ends';
    return undefined;
  };
  words.forEach((word, position) => {
    const fault = faultOf(word, position);
    if (fault) throw new EditRefused(`Word ${position + 1} ${fault}.`);
  });
}

function requireConsistentCues(words: readonly Word[], { name, cues }: CaptionTrack): void {
  let covered = 0;
  for (const [index, cue] of cues.entries()) {
    const refuse = (fault: string): never => {
      throw new EditRefused(`Cue ${index + 1} of the track "${name}" ${fault}.`);
    };
    const { from, to } = rangeOf(words, cue);
    const isInside = (position: number): boolean => position > from && position < to;

    if (from !== covered || to <= from) refuse('does not hold the words that come next');
    if (!cue.breaks.every((id) => isInside(positionOf(words, id)))) refuse('breaks at no word');
    if (cue.endMs <= cue.startMs) refuse('does not end after it starts');
    if (cue.startMs < (cues[index - 1]?.startMs ?? 0)) refuse('starts before the cue above it');
    covered = to;
  }
  refuseUnless(covered === words.length, `The track "${name}" leaves out the last words.`);
}
