import type { Transcript, Word } from '../transcript/model.ts';
import { capitalised, isCapitalised } from './capitals.ts';
import { findInText, findMatches, matchedText, replaceEach, type Replacement } from './find.ts';

export interface GlossaryEntry {
  find: string;
  replace: string;
}

const AS_WORDS = { matchCase: false, wholeWords: true };

/** An entry that is all in lower case says nothing about case, so a sentence keeps its capital. */
function spellingFor(found: string, { find, replace }: GlossaryEntry): string {
  const isCaseless = find + replace === (find + replace).toLowerCase();
  return isCaseless && isCapitalised(found) ? capitalised(replace) : replace;
}

function candidatesFor(words: readonly Word[], entry: GlossaryEntry): Replacement[] {
  const matchesOf = (text: string): Replacement[] =>
    findMatches(words, { ...AS_WORDS, text }).map((match) => ({
      ...match,
      text: spellingFor(matchedText(words, match), entry),
    }));
  // With "Cue" as "Cue Wright", a "Cue Wright" that is already there is one match and not half.
  const holdsItself = findInText(entry.replace, { ...AS_WORDS, text: entry.find }).length > 0;
  return [...matchesOf(entry.find), ...(holdsItself ? matchesOf(entry.replace) : [])];
}

/**
 * Replaces whole words and phrases, whatever their case. It is one pass, so no entry changes what
 * another wrote, and of two that start at the same word the longer wins.
 */
export function applyGlossary(
  transcript: Transcript,
  entries: readonly GlossaryEntry[],
): { transcript: Transcript; count: number } {
  const { words } = transcript;
  const candidates = entries
    .flatMap((entry) => candidatesFor(words, entry))
    .sort((a, b) => a.start - b.start || b.end - a.end);

  const apart: Replacement[] = [];
  for (const candidate of candidates) {
    if (candidate.start >= (apart.at(-1)?.end ?? 0)) apart.push(candidate);
  }
  const changes = apart.filter((match) => match.text !== matchedText(words, match));
  return { transcript: replaceEach(transcript, changes), count: changes.length };
}
