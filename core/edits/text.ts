import type { Cue, Transcript, Word } from '../transcript/model.ts';
import { freshIds, rangeOf, type Range } from '../transcript/positions.ts';
import { isRun, lastOf, splitIntoRuns } from '../transcript/runs.ts';
import { joinWords } from '../transcript/text.ts';
import { alignWords } from './align.ts';
import { asMeant } from './placeholders.ts';
import { readTyped, type TypedWord } from './read-typed.ts';
import { substitute, type Replacements } from './substitute.ts';
import { cueOf, trackOf, withCues, type CueRef } from './track-access.ts';
import { timeSaid } from './unwritten.ts';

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

/** A cue's text as it is typed: its lines, without the dashes that a dialogue is given. */
export function cueText(words: readonly Word[], { breaks }: Cue): string {
  const lines = splitIntoRuns(words, (_, word) => breaks.includes(word.id));
  return lines.map(joinWords).join('\n');
}

/** Corrects a cue's words everywhere, and breaks its lines exactly as typed. No text deletes it. */
export function setCueText(before: Transcript, ref: CueRef, text: string): Transcript {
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
    firstWord: words[0].id,
    lastWord: lastOf(words).id,
    breaks: breaks.map(({ id }) => id),
  };
  const { cues } = trackOf(transcript, ref.trackId);
  return withCues(corrected, ref.trackId, cues.with(ref.index, asTyped));
}
