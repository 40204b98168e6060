import { cueLines, dashedLines } from '../captions/render-cues.ts';
import type { Traits } from '../captions/structure.ts';
import type { Cue, Transcript, Word } from '../transcript/model.ts';
import { freshIds, type Range, rangeOf, wordsOf } from '../transcript/positions.ts';
import { isRun, lastOf } from '../transcript/runs.ts';
import { alignWords } from './align.ts';
import { asMeant } from './placeholders.ts';
import { readTyped, type TypedWord } from './read-typed.ts';
import { substitute, type Replacements } from './substitute.ts';
import { cueOf, trackOf, withCues, type CueRef } from './track-access.ts';
import { timeSaid } from './unwritten.ts';

const GIVEN_DASH = /^-(?! )/gm;

/** New text for the words in a range. */
export interface Correction extends Range {
  text: string;
}

/** Makes corrections, which are in order and apart. Words that they leave alone keep their times. */
export function correctText(
  transcript: Transcript,
  corrections: readonly Correction[],
): Transcript {
  const retyped = corrections.map(({ from, to, text }) => ({
    from,
    to,
    typed: readTyped(text, transcript.words.slice(from, to)),
  }));
  return substitute(transcript, replacementsOf(transcript, retyped));
}

function replacementsOf(
  transcript: Transcript,
  retyped: readonly (Range & { typed: TypedWord[] })[],
): Replacements {
  const { words, durationMs } = transcript;
  const context = { newId: freshIds(words), timeSaid: timeSaid.bind(undefined, transcript) };
  const replacements = new Map<number, Word[]>();
  for (const { from, to, typed } of retyped) {
    // The correction before this one may have added words in the silence between the two.
    const previous = replacements.get(from - 1)?.at(-1) ?? words[from - 1];
    const room = {
      startMs: previous?.endMs ?? 0,
      endMs: words[to]?.startMs ?? Math.max(durationMs, words.at(-1)?.endMs ?? 0),
    };
    alignWords(words.slice(from, to), typed, { ...context, room }).forEach((taking, offset) => {
      const isUnchanged = taking.length === 1 && taking[0] === words[from + offset];
      if (!isUnchanged) replacements.set(from + offset, taking);
    });
  }
  return replacements;
}

/** A cue's text as it is typed: its lines, with the dashes that a dialogue is given. */
export function cueText(words: readonly Word[], cue: Cue): string {
  return cueLines(words, cue).join('\n');
}

function dashCountOf(transcript: Transcript, ref: CueRef): number {
  const cue = trackOf(transcript, ref.trackId).cues[ref.index];
  const lines = cue ? dashedLines(wordsOf(transcript.words, cue), cue) : [];
  return lines.filter(({ addsDash }) => addsDash).length;
}

/**
 * Corrects a cue's words everywhere, and breaks its lines exactly as typed. No text deletes it.
 * The dashes that its speakers were given stay out of the words, unless some of them are deleted.
 */
export function setCueText(before: Transcript, ref: CueRef, text: string): Transcript {
  if (dashCountOf(before, ref) === 0) return setWords(before, ref, text);

  const typedDashes = text.match(GIVEN_DASH)?.length ?? 0;
  const withoutDashes = setWords(before, ref, text.replace(GIVEN_DASH, ''));
  if (typedDashes > 0 && dashCountOf(withoutDashes, ref) === typedDashes) return withoutDashes;
  return setWords(before, ref, text, { undashed: true });
}

function setWords(before: Transcript, ref: CueRef, text: string, traits: Traits = {}): Transcript {
  const cue = cueOf(before, ref);
  const { from, to } = rangeOf(before.words, cue);
  const transcript = asMeant(before, from);
  const typed = readTyped(text, transcript.words.slice(from, to));
  const corrected = substitute(transcript, replacementsOf(transcript, [{ from, to, typed }]));

  const words = corrected.words.slice(from, from + typed.length);
  if (!isRun(words)) return corrected;
  const breaks = words.filter((_, index) => index > 0 && typed[index]?.opensLine);
  const asTyped = {
    ...cue,
    ...traits,
    firstWord: words[0].id,
    lastWord: lastOf(words).id,
    breaks: breaks.map(({ id }) => id),
  };
  const { cues } = trackOf(transcript, ref.trackId);
  return withCues(corrected, ref.trackId, cues.with(ref.index, asTyped));
}
